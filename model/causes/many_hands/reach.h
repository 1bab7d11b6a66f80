#pragma once

#include "model/causes/many_hands/casebook.h"

namespace cascade {

/// Tries each cause on `sample`, the first of the run's `hands`, and fills in its `reach`. `learned` is as
/// for MisfireSearch.
void measureReach(Casebook& book, std::span<const EvaluationPtr> sample, uint64_t hands,
                  const RulesetPtr& learned);

/// Whether this culprit's track is there and right, and nothing that it follows is wrong.
bool isHealthy(const Evaluation& evaluation, Culprit culprit);

} // namespace cascade
