#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

/// Fills in `result.groups` and `result.groupsBySignature` from its cases and their chosen causes.
/// `sample` are the run's first hands, healthy ones included.
void formGroups(const Casebook& book, std::span<const EvaluationPtr> sample, TriageResult& result);

/// Adds groups that were formed in another way, each in its rank. Their cases are positions in `cases`.
void addGroups(std::vector<TriageGroup> groups, std::vector<TriageCase> cases,
               std::span<const EvaluationPtr> sample, TriageResult& result);

} // namespace cascade
