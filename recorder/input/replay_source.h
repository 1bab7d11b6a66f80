#pragma once

#include "recorder/input/block.h"
#include "recorder/replay/chunk_scanner.h"

namespace cascade {

/// Streams a replay as blocks, one for each whole chunk, and reports what is damaged in between.
class ReplaySource : public BlockSource {
public:
    ReplaySource(std::unique_ptr<QIODevice> device, Name file, bool rereadable);

    bool next(Block& block) override;
    void passOverFrames() override;

private:
    std::unique_ptr<QIODevice> device_;
    replay::ChunkScanner scanner_;
    Name file_;
    bool rereadable_;
    uint64_t ordinal_ = 0;
    bool finished_ = false;
};

} // namespace cascade
