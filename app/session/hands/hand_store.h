#pragma once

#include "model/compare/verdict.h"
#include "recorder/input/block.h"

#include <unordered_map>

namespace cascade::gui {

/// A hand's position among all that are open.
using HandIndex = uint32_t;
using BlockPtr = std::shared_ptr<const Block>;

/// All that is kept of a hand while it is not on screen: one byte.
class HandMark {
public:
    explicit HandMark(const Verdict& verdict)
        : bits_(static_cast<uint8_t>(static_cast<unsigned>(verdict.status) | verdict.blame.bits() << 2U)) {}

    Status status() const { return static_cast<Status>(bits_ & 3U); }
    Blame blame() const { return Blame::fromBits(bits_ >> 2U); }
    bool wrong() const { return status() == Status::Diverged || status() == Status::Error; }

private:
    uint8_t bits_;
};

/// Where each open hand lies, and its verdict.
class HandStore {
public:
    /// `marks` has one entry for each record of `block`.
    void append(BlockPtr block, std::span<const HandMark> marks);

    HandIndex size() const { return static_cast<HandIndex>(marks_.size()); }
    HandMark mark(HandIndex hand) const { return marks_[hand]; }

    struct Location {
        BlockPtr block;
        size_t offset = 0;
    };
    Location locate(HandIndex hand) const;
    /// By its file and ordinal.
    std::optional<HandIndex> indexOf(const Origin& origin) const;
    /// The block that holds `hand` and all later ones, and the index of their first hand.
    std::pair<std::vector<BlockPtr>, HandIndex> blocksFrom(HandIndex hand) const;
    std::vector<Name> files() const;

private:
    size_t blockOf(HandIndex hand) const;

    std::vector<BlockPtr> blocks_;
    std::vector<HandIndex> firsts_;
    std::vector<HandMark> marks_;
    /// Positions in `blocks_`, by rising ordinal.
    std::unordered_map<Name, std::vector<size_t>> byFile_;
};

/// Feeds blocks to a pass again, one for one, reading their bytes back where they were freed.
std::shared_ptr<BlockSource> sourceOf(std::vector<BlockPtr> blocks);

} // namespace cascade::gui
