#pragma once

#include "recorder/input/block.h"

#include <QTemporaryFile>

namespace cascade {

/// Standard input, or a pipe: what can be read only once.
bool isStream(const std::string& path);

/// All that a stream held, in a temporary file, so that its hands can be gone through more than once.
class StreamCopy {
public:
    /// Reads the stream to its end.
    explicit StreamCopy(std::string path);

    /// As `openHands` on the stream would have.
    OrProblem<std::unique_ptr<BlockSource>> open() const;

private:
    std::string path_;
    QTemporaryFile file_;
    OrProblem<void> state_;
};

} // namespace cascade
