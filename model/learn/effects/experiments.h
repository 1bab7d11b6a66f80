#pragma once

#include "model/learn/effects/learning_terms.h"

namespace cascade {

/// Hands to put to the game's resolver: seen ones with one card, slot or number changed, which blackjack
/// could still have dealt. First come those on which a learned rule and a rival of it disagree. Effects that
/// are not yet learned get the most. The same arguments give the same hands.
std::vector<HandSpec> experimentsOn(std::span<const Observation> hands, const LearnedRules& learned,
                                    const std::set<EffectId>& about, uint64_t round);

} // namespace cascade
