#include "recorder/input/hand_store.h"

namespace cascade {

void HandStore::append(BlockPtr block) {
    const Block& outline = block->outline();
    if (outline.count == 0) {
        return;
    }
    // A file that is open twice is found by its first copy.
    std::vector<size_t>& ofFile = byFile_[outline.file];
    if (ofFile.empty() || blocks_[ofFile.back()]->outline().firstOrdinal < outline.firstOrdinal) {
        ofFile.push_back(blocks_.size());
    }
    firsts_.push_back(size());
    size_ += static_cast<HandIndex>(outline.count);
    hasReplay_ |= outline.format == HandFormat::Replay;
    blocks_.push_back(std::move(block));
}

size_t HandStore::blockOf(HandIndex hand) const {
    return static_cast<size_t>(std::upper_bound(firsts_.begin(), firsts_.end(), hand) - firsts_.begin()) - 1;
}

HandStore::Location HandStore::locate(HandIndex hand) const {
    const size_t block = blockOf(hand);
    return {blocks_[block], hand - firsts_[block]};
}

Origin HandStore::originOf(HandIndex hand) const {
    const auto [block, offset] = locate(hand);
    return {.file = block->outline().file, .ordinal = block->outline().firstOrdinal + offset};
}

std::optional<HandIndex> HandStore::indexOf(const Origin& origin) const {
    const auto file = byFile_.find(origin.file);
    if (file == byFile_.end()) {
        return std::nullopt;
    }
    const auto after = std::partition_point(file->second.begin(), file->second.end(), [&](size_t block) {
        return blocks_[block]->outline().firstOrdinal <= origin.ordinal;
    });
    if (after == file->second.begin()) {
        return std::nullopt;
    }
    const size_t block = *std::prev(after);
    const uint64_t offset = origin.ordinal - blocks_[block]->outline().firstOrdinal;
    return offset < blocks_[block]->outline().count
               ? std::optional(firsts_[block] + static_cast<HandIndex>(offset))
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

} // namespace cascade
