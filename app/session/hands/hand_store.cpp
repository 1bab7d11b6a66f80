#include "app/session/hands/hand_store.h"

namespace cascade::gui {
namespace {

class StoredBlocks : public BlockSource {
public:
    explicit StoredBlocks(std::vector<BlockPtr> blocks) : blocks_(std::move(blocks)) {}

    bool next(Block& block) override {
        if (given_ == blocks_.size()) {
            return false;
        }
        block = *blocks_[given_++];
        if (const auto loaded = block.reload(); !loaded) {
            block = Block{.file = block.file, .problems = {loaded.error()}};
        }
        return true;
    }

private:
    std::vector<BlockPtr> blocks_;
    size_t given_ = 0;
};

} // namespace

void HandStore::append(BlockPtr block, std::span<const HandMark> marks) {
    if (marks.empty()) {
        return;
    }
    // A file that is open twice is found by its first copy.
    std::vector<size_t>& ofFile = byFile_[block->file];
    if (ofFile.empty() || blocks_[ofFile.back()]->firstOrdinal < block->firstOrdinal) {
        ofFile.push_back(blocks_.size());
    }
    firsts_.push_back(size());
    blocks_.push_back(std::move(block));
    marks_.insert(marks_.end(), marks.begin(), marks.end());
}

size_t HandStore::blockOf(HandIndex hand) const {
    return static_cast<size_t>(std::upper_bound(firsts_.begin(), firsts_.end(), hand) - firsts_.begin()) - 1;
}

HandStore::Location HandStore::locate(HandIndex hand) const {
    const size_t block = blockOf(hand);
    return {blocks_[block], hand - firsts_[block]};
}

std::optional<HandIndex> HandStore::indexOf(const Origin& origin) const {
    const auto file = byFile_.find(origin.file);
    if (file == byFile_.end()) {
        return std::nullopt;
    }
    const auto after = std::partition_point(file->second.begin(), file->second.end(), [&](size_t block) {
        return blocks_[block]->firstOrdinal <= origin.ordinal;
    });
    if (after == file->second.begin()) {
        return std::nullopt;
    }
    const size_t block = *std::prev(after);
    const uint64_t offset = origin.ordinal - blocks_[block]->firstOrdinal;
    return offset < blocks_[block]->count ? std::optional(firsts_[block] + static_cast<HandIndex>(offset))
                                          : std::nullopt;
}

std::pair<std::vector<BlockPtr>, HandIndex> HandStore::blocksFrom(HandIndex hand) const {
    if (hand >= size()) {
        return {{}, size()};
    }
    const size_t block = blockOf(hand);
    return {{blocks_.begin() + static_cast<std::ptrdiff_t>(block), blocks_.end()}, firsts_[block]};
}

std::vector<Name> HandStore::files() const {
    std::vector<Name> names;
    names.reserve(byFile_.size());
    for (const auto& entry : byFile_) {
        names.push_back(entry.first);
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::shared_ptr<BlockSource> sourceOf(std::vector<BlockPtr> blocks) {
    return std::make_shared<StoredBlocks>(std::move(blocks));
}

} // namespace cascade::gui
