#pragma once

#include "recorder/input/block.h"

namespace cascade::replay {

/// Collects the index while a replay's chunks are written.
class IndexBuilder {
public:
    void addChunk(size_t frameBytes, size_t hands);
    uint64_t hands() const { return totalHands_; }
    /// The index and end frames, which follow the last chunk.
    std::string closingFrames() const;

private:
    std::vector<uint32_t> frameBytes_;
    std::vector<uint16_t> hands_;
    uint64_t totalHands_ = 0;
};

/// Every chunk of a closed replay as an unloaded block, from its index alone. Damage inside a chunk
/// shows only at `Block::reload`. Without an intact index it fails, and the file has to be scanned.
OrProblem<std::vector<Block>> readIndex(const std::string& path);

} // namespace cascade::replay
