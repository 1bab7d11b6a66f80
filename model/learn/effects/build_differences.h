#pragma once

#include "model/learn/effects/learn_rule.h"

namespace cascade {

/// If a rule for each build, or file, is shorter than the draft for them all: the rule of the build with the
/// most sightings, not enforced, and what each build does.
std::optional<LearnedRule> differenceOfBuilds(const DraftRule& forAll, Sightings sightings);

} // namespace cascade
