#pragma once

#include "recorder/input/stored_block.h"

#include <unordered_map>

namespace cascade {

/// A hand's position among all those of a store.
using HandIndex = uint32_t;

/// Where each hand of a run lies, so that any can be read again.
class HandStore {
public:
    void append(BlockPtr block);

    HandIndex size() const { return size_; }
    bool hasReplay() const { return hasReplay_; }

    struct Location {
        BlockPtr block;
        size_t offset = 0;
    };
    Location locate(HandIndex hand) const;
    /// Its file and ordinal.
    Origin originOf(HandIndex hand) const;
    std::optional<HandIndex> indexOf(const Origin& origin) const;
    /// The block that holds `hand` and all later ones, and the index of their first hand.
    std::pair<std::vector<BlockPtr>, HandIndex> blocksFrom(HandIndex hand) const;
    std::vector<Name> files() const;

private:
    size_t blockOf(HandIndex hand) const;

    std::vector<BlockPtr> blocks_;
    std::vector<HandIndex> firsts_;
    /// Positions in `blocks_`, by rising ordinal.
    std::unordered_map<Name, std::vector<size_t>> byFile_;
    HandIndex size_ = 0;
    bool hasReplay_ = false;
};

} // namespace cascade
