#pragma once

#include "model/hand/hand.h"
#include "recorder/replay/compression.h"
#include "recorder/replay/frame.h"

namespace cascade::replay {

/// A chunk ready to be framed.
struct PackedChunk {
    std::string columns;
    /// Empty if it has none.
    std::string pictures;
    size_t hands = 0;

    ChunkPayloads payloads() const { return {columns, pictures}; }
};

/// Lays hands out in the columns of one chunk, as they were recorded.
class ChunkEncoder {
public:
    ChunkEncoder();
    ChunkEncoder(const ChunkEncoder&) = delete;
    ChunkEncoder& operator=(const ChunkEncoder&) = delete;
    ~ChunkEncoder();

    /// Not while it is `full`.
    void add(const Hand& hand);
    size_t hands() const;
    bool full() const;

    /// Both start the next chunk.
    ChunkMessages takeMessages();
    PackedChunk takeChunk();

private:
    struct Columns;
    std::unique_ptr<Columns> columns_;
};

} // namespace cascade::replay
