#pragma once

#include "recorder/files/problem.h"

#include <vector>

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

struct IndexedChunk {
    uint64_t offset = 0;
    uint64_t length = 0;
    uint64_t firstOrdinal = 0;
    size_t count = 0;
};

/// Where each chunk of a closed replay lies, from its index alone, which cannot know of damage inside
/// one. Without an intact index it fails, and the file has to be scanned.
OrProblem<std::vector<IndexedChunk>> readIndex(const std::string& path);

} // namespace cascade::replay
