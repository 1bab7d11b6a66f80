#pragma once

#include "model/rules/ruleset.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// Legal hands made of the ruleset's effects, the same on every run, and chosen to be awkward rather than
/// likely: many hits, every bust card, and some with the cap or threshold moved to just where they stand.
/// They carry their numbers.
std::vector<HandSpec> probeHands(const Ruleset& rules, size_t count);

} // namespace cascade
