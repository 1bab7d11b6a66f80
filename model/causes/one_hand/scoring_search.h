#pragma once

#include "model/causes/one_hand/suspects.h"

namespace cascade {

/// Every single fault that reproduces the evidence, a reading for each cause. If there is none and the
/// evidence is detailed, every pair that does. Empty, too, if the unbent rules reproduce it. With `suspects`
/// the steps are known to hold, so a pair is looked for among the faults of effects alone.
std::vector<Hypothesis> findScoringFaults(const Evidence& evidence, std::span<const Suspect> suspects);

/// Every single fault of the counters that gives the text on screen. With `scoringToo`, these include
/// counters that work the hand out by themselves, under any scoring fault.
std::vector<Hypothesis> findCounterFaults(const Evidence& evidence, bool scoringToo);

/// Adds the hypothesis unless one with the same causes is there.
void addOnce(std::vector<Hypothesis>& fits, Hypothesis hypothesis);

} // namespace cascade
