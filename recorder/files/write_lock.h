#pragma once

#include "recorder/files/problem.h"

#include <QLockFile>

namespace cascade {

/// Lets one Cascade at a time write to a file: a recorder for as long as it records, any other while it
/// replaces the file.
class WriteLock {
public:
    explicit WriteLock(std::string path);

    /// Fails only if another holds it. Where no lock can be made, writing will say why.
    OrProblem<void> take();

private:
    std::string path_;
    QString lockPath_;
    QLockFile lock_;
};

} // namespace cascade
