#pragma once

#include "model/causes/many_hands/triage.h"

namespace cascade::testing {

/// Each hand's ordinal is its position in `hands`.
inline TriageResult triaged(std::vector<Hand> hands, const CheckSettings& settings) {
    Triage triage(settings);
    TriagePart part;
    for (size_t i = 0; i < hands.size(); ++i) {
        hands[i].origin.ordinal = i;
        part.add(evaluate(hands[i], settings), triage);
    }
    triage.add(part);
    return triage.finish();
}

/// Its cause, and the others that fit as well.
inline std::vector<std::string> causesThatFit(const TriageGroup& group) {
    std::vector<std::string> causes = group.alternatives;
    causes.push_back(group.plainCause);
    return causes;
}

} // namespace cascade::testing
