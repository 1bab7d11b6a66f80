#pragma once

#include "recorder/json/hand_parser.h"
#include "recorder/replay/compression.h"
#include "recorder/replay/frame.h"

namespace cascade::replay {

/// Decodes the hands of one chunk at a time, in any order, and quickest front to back. It trusts
/// nothing: a chunk that breaks the format or a limit gives an error for each hand that it spoils.
class ChunkDecoder {
public:
    /// `parser` reads the JSON within chunks, and gathers the warnings about it.
    explicit ChunkDecoder(HandParser& parser);
    ChunkDecoder(const ChunkDecoder&) = delete;
    ChunkDecoder& operator=(const ChunkDecoder&) = delete;
    ~ChunkDecoder();

    /// `hands` is what the chunk's frame promises. Without its pictures, no event has a `frame`.
    void open(const ChunkPayloads& payloads, size_t hands);
    /// The same, past checksum and compression.
    void open(ChunkMessages messages, size_t hands);
    /// Whether it has pictures that it was not given.
    bool lacksPictures() const;
    /// Fills in all of `hand` but its origin.
    tl::expected<void, HandError> decode(size_t index, Hand& hand);
    /// About embedded rulesets; without a place.
    std::vector<Problem> takeWarnings();
    bool hasWarnings() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace cascade::replay
