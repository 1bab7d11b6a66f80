#include "model/verdict/golden_index.h"

namespace cascade {

bool GoldenIndex::add(const Hand& hand) {
    const Track* golden = hand.track(TrackId::Golden);
    if (golden == nullptr) {
        return true;
    }
    const auto nextSpec = static_cast<uint32_t>(bySpec_.size());
    const auto [entry, isFirst] = bySpec_.try_emplace(identityOf(hand.spec), Positions{all_.size()});
    Positions& known = entry->second;
    if (!isFirst && hand.id) {
        known.othersById.try_emplace(*hand.id, all_.size());
    }
    all_.push_back({*golden, hand.origin, isFirst ? nextSpec : all_[known.first].spec});
    return all_[known.first].track == *golden;
}

const GoldenIndex::Golden* GoldenIndex::find(const Hand& hand) const {
    const auto found = bySpec_.find(identityOf(hand.spec));
    if (found == bySpec_.end()) {
        return nullptr;
    }
    const auto& others = found->second.othersById;
    const auto own = hand.id ? others.find(*hand.id) : others.end();
    return &all_[own != others.end() ? own->second : found->second.first];
}

} // namespace cascade
