#include "app/tasks/balance/find_hands.h"

#include "app/tasks/pipeline/find_hand.h"
#include "model/features/runs/run_side.h"

namespace cascade {
namespace {

std::vector<Origin> handsWhere(const Pass& pass, const std::function<bool(Evaluation&)>& wanted) {
    return originsWhere(pass,
                        [&](Evaluation& evaluation) { return !evaluation.error && wanted(evaluation); });
}

} // namespace

std::vector<Origin> findHands(Pass pass, std::optional<TrackId> track, const HandGroup& group) {
    const RunSide side{pass.settings, track};
    // The pass asks a game's resolver for many hands at once.
    pass.depth = pass.settings.gameResolver && track == TrackId::Resolver ? Depth::Resolve : Depth::Decode;
    return handsWhere(pass, [&](Evaluation& evaluation) {
        if (pass.depth == Depth::Decode) {
            prepareForRun(std::span(&evaluation, 1), side);
        }
        Track resolved;
        const Track* chosen = evaluation.error ? nullptr : trackInRun(evaluation, side, resolved);
        RunStatistics alone;
        if (chosen != nullptr) {
            alone.add(evaluation.hand.spec, *chosen);
        }
        return chosen != nullptr && group.holds(alone);
    });
}

std::vector<Origin> findHands(const Pass& pass, const RulesetPtr& rules, const EffectId& effect,
                              Conduct conduct) {
    return handsWhere(pass, [&](const Evaluation& evaluation) {
        return isJudgedBy(evaluation, rules) &&
               std::ranges::any_of(deedsIn(evaluation, pass.settings), [&](const EffectDeed& deed) {
                   return deed.effect == effect && shows(deed, conduct);
               });
    });
}

} // namespace cascade
