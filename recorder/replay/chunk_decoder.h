#pragma once

#include "recorder/json/hand_parser.h"
#include "recorder/replay/compression.h"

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

    /// `hands` is what the chunk's frame promises.
    void open(std::string_view payload, size_t hands);
    /// The same, past checksum and compression.
    void open(Message message, size_t hands);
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
