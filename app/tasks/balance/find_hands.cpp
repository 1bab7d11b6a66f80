#include "app/tasks/balance/find_hands.h"

#include "model/runs/run_side.h"

namespace cascade {
namespace {

std::vector<Origin> originsWhere(const Pass& pass, const std::function<bool(Evaluation&)>& wanted) {
    std::vector<Origin> all;
    runPass<std::vector<Origin>>(
        pass,
        [&](Evaluation& evaluation, std::vector<Origin>& part) {
            if (!evaluation.error && wanted(evaluation)) {
                part.push_back(evaluation.hand.origin);
            }
        },
        [&](const std::vector<Origin>& part, const Block&) {
            all.insert(all.end(), part.begin(), part.end());
        });
    return all;
}

} // namespace

std::vector<Origin> findHands(Pass pass, std::optional<TrackId> track, const HandGroup& group) {
    const RunSide side{pass.settings, track};
    // The pass asks a game's resolver for many hands at once.
    pass.depth = pass.settings.gameResolver && track == TrackId::Resolver ? Depth::Resolve : Depth::Decode;
    return originsWhere(pass, [&](Evaluation& evaluation) {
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
    return originsWhere(pass, [&](const Evaluation& evaluation) {
        return isJudgedBy(evaluation, rules) &&
               std::ranges::any_of(deedsIn(evaluation, pass.settings), [&](const EffectDeed& deed) {
                   return deed.effect == effect && shows(deed, conduct);
               });
    });
}

} // namespace cascade
