#pragma once

#include "model/causes/many_hands/triage.h"

namespace cascade {

/// Learns the rules of the hands' reference, so that triage can say how a charm departs from its own. With
/// the game's resolver in `settings`, that is asked about further hands too, and it learns only from the
/// hands that hold one of the effects it is `about`.
RulesetPtr learnReferenceRules(std::span<const EvaluationPtr> hands, const std::set<Subject>& about,
                               const CheckSettings& settings);

inline Triage::Learner learnerFor(const CheckSettings& settings) {
    return [settings](std::span<const EvaluationPtr> hands, const std::set<Subject>& about) {
        return learnReferenceRules(hands, about, settings);
    };
}

} // namespace cascade
