#include "app/tasks/triage/reference_rules.h"

#include "app/tasks/triage/run_calibration.h"

namespace cascade {

RulesetPtr learnReferenceRules(std::span<const EvaluationPtr> hands, const CheckSettings& settings) {
    std::vector<Hand> taught(hands.size());
    for (size_t i = 0; i < hands.size(); ++i) {
        taught[i].spec = hands[i]->hand.spec;
        Track& reference = taught[i].addTrack(TrackId::Harness) = hands[i]->resolverTrack();
        reference.derived.reset();
    }
    Pass pass;
    pass.settings = settings;
    return std::make_shared<const Ruleset>(calibrateHands(std::move(taught), pass).calibration.rules);
}

} // namespace cascade
