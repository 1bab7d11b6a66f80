#pragma once

#include "recorder/input/block_decoder.h"
#include "recorder/input/hand_store.h"

#include <list>

namespace cascade {

/// Decodes stored hands in any order, keeping the few blocks that it read last. One for each thread.
class StoreReader {
public:
    explicit StoreReader(size_t mostBlocks) : mostBlocks_(mostBlocks) {}

    /// `alone`: few of its neighbours are wanted, so its block is not worth loading.
    void read(const HandStore::Location& where, ReadHand& into, bool alone = false);
    std::vector<Problem> takeWarnings();

private:
    struct Loaded {
        /// Null if `block` is only one record of it.
        BlockPtr whole;
        Block block;
        OrProblem<void> state;
        BlockDecoder decoder;
    };
    Loaded& bringToFront(const HandStore::Location& where, bool alone);

    size_t mostBlocks_;
    std::list<Loaded> loaded_;
};

} // namespace cascade
