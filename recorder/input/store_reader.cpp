#include "recorder/input/store_reader.h"

#include <algorithm>

namespace cascade {

void StoreReader::read(const HandStore::Location& where, ReadHand& into, bool alone) {
    Loaded& loaded = bringToFront(where, alone && where.block->divisible());
    if (loaded.state) {
        return loaded.decoder.decode(loaded.whole ? where.offset : 0, into);
    }
    const Block& outline = where.block->outline();
    into = {.error = HandError{"", loaded.state.error().text()}};
    into.hand.origin = {.file = outline.file, .ordinal = outline.firstOrdinal + where.offset};
}

std::vector<Problem> StoreReader::takeWarnings() {
    std::vector<Problem> warnings;
    for (Loaded& loaded : loaded_) {
        std::ranges::move(loaded.decoder.takeWarnings(), std::back_inserter(warnings));
    }
    return warnings;
}

StoreReader::Loaded& StoreReader::bringToFront(const HandStore::Location& where, bool alone) {
    const auto known = std::ranges::find(loaded_, where.block, &Loaded::whole);
    if (known != loaded_.end()) {
        loaded_.splice(loaded_.begin(), loaded_, known);
        return *known;
    }
    if (loaded_.size() < mostBlocks_) {
        loaded_.emplace_back();
    }
    loaded_.splice(loaded_.begin(), loaded_, std::prev(loaded_.end()));
    Loaded& loaded = loaded_.front();
    loaded.whole = alone ? nullptr : where.block;
    loaded.state = where.block->load(loaded.block, alone ? std::optional(where.offset) : std::nullopt);
    if (loaded.state) {
        loaded.decoder.open(loaded.block);
    }
    return loaded;
}

} // namespace cascade
