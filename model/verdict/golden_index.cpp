#include "model/verdict/golden_index.h"

namespace cascade {

bool GoldenIndex::add(const Hand& hand) {
    const Track* golden = hand.track(TrackId::Golden);
    if (golden == nullptr) {
        return true;
    }
    Goldens& known = bySpec_.try_emplace(identityOf(hand.spec), Goldens{*golden, {}}).first->second;
    if (known.first == *golden) {
        return true;
    }
    if (hand.id) {
        known.othersById.try_emplace(*hand.id, *golden);
    }
    return false;
}

const Track* GoldenIndex::find(const Hand& hand) const {
    const auto found = bySpec_.find(identityOf(hand.spec));
    if (found == bySpec_.end()) {
        return nullptr;
    }
    const auto& others = found->second.othersById;
    const auto own = hand.id ? others.find(*hand.id) : others.end();
    return own != others.end() ? &own->second : &found->second.first;
}

} // namespace cascade
