#pragma once

#include "model/hand/hand.h"
#include "recorder/input/block.h"
#include "recorder/json/hand_parser.h"
#include "recorder/replay/chunk_decoder.h"

namespace cascade {

/// Decodes the records of one block at a time, in any order. One for each thread.
class BlockDecoder {
public:
    /// `block` is loaded, and outlives the calls to `decode`. Unless `needsFrames`, events may lack their
    /// `frame`.
    void open(const Block& block, bool needsFrames = true);
    /// Sets `hand`, and `error` if the record is unreadable.
    void decode(size_t index, ReadHand& into);
    /// About the records decoded since the last call.
    std::vector<Problem> takeWarnings();
    bool hasWarnings() const { return !warnings_.empty(); }

private:
    tl::expected<void, HandError> decodeJson(size_t index, Hand& hand);
    tl::expected<void, HandError> decodeReplay(size_t index, Hand& hand);

    const Block* block_ = nullptr;
    HandParser parser_;
    replay::ChunkDecoder chunk_{parser_};
    std::string mapped_;
    std::vector<Problem> warnings_;
};

} // namespace cascade
