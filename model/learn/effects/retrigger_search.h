#pragma once

#include "model/learn/effects/learning_terms.h"

#include <set>

namespace cascade {

/// The fewest effects of which every hand with a repeated card holds one. Those that are not `silent`
/// otherwise need more than a hand or two against them, and `copiers` are never the cause.
std::set<EffectId> findRetriggerers(const std::vector<Observation>& hands, const std::set<EffectId>& silent,
                                    const std::set<EffectId>& copiers);

/// Whether the bound rules give the hand's pips and stickers as often, and in the order, that it has them.
/// Nothing if an arcanum's rule is unknown and they do not.
std::optional<bool> cardsScoreAsRuled(const Observation& hand);

/// Every way for retriggers to play out, the default first.
std::vector<Repeating> waysToRepeat();

} // namespace cascade
