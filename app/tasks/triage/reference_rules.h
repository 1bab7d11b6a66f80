#pragma once

#include "model/causes/many_hands/triage.h"

namespace cascade {

/// Learns the rules of the hands' reference, so that triage can say how a charm departs from its own. With
/// the game's resolver in `settings`, that is asked about further hands too.
RulesetPtr learnReferenceRules(std::span<const EvaluationPtr> hands, const CheckSettings& settings);

inline Triage::Learner learnerFor(const CheckSettings& settings) {
    return [settings](std::span<const EvaluationPtr> hands) { return learnReferenceRules(hands, settings); };
}

} // namespace cascade
