#pragma once

#include "model/rules/ruleset.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// Legal hands made of the ruleset's effects, the same on every run, and chosen to be awkward rather than
/// likely: many hits, every bust card, and some with the cap or threshold moved to just where they stand.
/// Flat effects carry their numbers, and each hand has one of `states`.
std::vector<HandSpec> probeHands(const Ruleset& rules, std::span<const RunState> states, size_t count);

} // namespace cascade
