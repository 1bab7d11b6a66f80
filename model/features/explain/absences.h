#pragma once

#include "model/features/explain/scored_hand.h"

#include <map>

namespace cascade {

/// What the reference makes of a hand with one effect taken out.
struct Absence {
    /// None if that hand cannot be scored.
    std::optional<int64_t> score;
    /// Effects on trust were taken to fire as recorded, though they might react.
    bool assumed = false;
    /// How often each card scores then.
    std::vector<int> scorings;
};

/// For each sticker, house rule and arcanum.
using Absences = std::map<Seat, Absence>;

Absences absencesOf(const ScoredHand& hand);

/// How often each of `cards` cards has its pips among the events.
std::vector<int> scoringsIn(const Events& events, size_t cards);

} // namespace cascade
