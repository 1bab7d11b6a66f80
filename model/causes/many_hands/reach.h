#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/words/check_tally.h"

namespace cascade {

/// Tries each cause on `sample`, which stands for the run that `tally` counts, and fills in its `reach`.
/// `learned` is as for MisfireSearch.
void measureReach(Casebook& book, std::span<const EvaluationPtr> sample, const CheckTally& tally,
                  const RulesetPtr& learned);

/// Whether this culprit's track is there and right, and nothing that it follows is wrong.
bool isHealthy(const Evaluation& evaluation, Culprit culprit);

} // namespace cascade
