#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

/// Whether a run is small enough to be triaged for the sake of one hand, which takes a few seconds at most.
bool isWorthTriaging(const CheckTally& tally);

/// A hand's findings. The triage of its `run`, if there is one, breaks ties between causes.
std::vector<Finding> findingsOf(const Evaluation& evaluation, const TriageResult* run);
/// The triage of a pass whose profile is settled, with none of its problems reported.
std::optional<TriageResult> triageIfWorthIt(Pass pass);
/// The findings of one of its hands.
std::vector<Finding> findingsAmong(const Pass& pass, const Evaluation& evaluation);
/// Their sentences, one after another. Not yet `printable`.
std::string sentenceOf(const std::vector<Finding>& findings);

/// The smallest hand with the same fault, with the ruleset that judged it embedded.
OrProblem<Hand> shrinkFinding(const Evaluation& evaluation, const std::vector<Finding>& findings,
                              const CheckSettings& settings);

/// The same for the way in which two builds differ. `right` scored `evaluation`.
OrProblem<Hand> shrinkBetweenBuilds(const Evaluation& evaluation, const CheckSettings& right,
                                    const CheckSettings& wrong);

} // namespace cascade
