#pragma once

#include "model/diagnose/evidence.h"

namespace cascade {

/// Every single fault that reproduces the evidence, a reading for each cause. If there is none and the
/// evidence is detailed, every pair that does. Empty, too, if the unbent rules reproduce it.
std::vector<Hypothesis> findScoringFaults(const Evidence& evidence);

} // namespace cascade
