#include "model/features/explain/explanation.h"

namespace cascade {

Explanation explain(const Evaluation& evaluation, const CheckSettings& settings) {
    const ScoredHand hand(evaluation, settings);
    Explanation result{hand.track, hand.events,
                       hand.events.empty() ? evaluation.score() : scoreOf(hand.track)};
    const Absences absences = evaluation.error ? Absences() : absencesOf(hand);
    for (size_t index = 0; index < hand.events.size(); ++index) {
        result.reasons.push_back(reasonFor(hand, absences, index));
    }
    if (!evaluation.error) {
        result.nearMisses = nearMissesOf(hand);
        result.shares = sharesOf(hand, absences, result.score);
    }
    return result;
}

} // namespace cascade
