#include "app/tasks/goldens/run_comparison.h"
#include "app/tasks/goldens/change_causes.h"

#include <map>

namespace cascade {

namespace {

/// A few changed rules, met in every mix and amount, make many groups. Then each mix of causes is a group.
void regroupByCause(RunComparison& comparison, ChangeCauses& causes, const Pass& pass) {
    constexpr size_t mostHandsDiagnosed = 50'000;
    if (comparison.tally.groups().size() < 2 || comparison.hands.size() > mostHandsDiagnosed) {
        return;
    }
    causes.diagnose(comparison.runs, pass);
    const std::vector<ChangeCause>& found = causes.causes();
    if (found.size() >= comparison.tally.groups().size() ||
        std::none_of(found.begin(), found.end(), std::mem_fn(&ChangeCause::explained))) {
        return;
    }
    const size_t differing = comparison.hands.size();
    comparison.tally = {};
    comparison.hands.clear();
    ProblemGate alreadyTold({});
    diffRuns(comparison.runs, pass, alreadyTold, [&](const DiffedHand& hand) {
        HandChange change = hand.change;
        // A resolver that answers otherwise the second time may add hands, which have no known cause.
        const bool known = change.differs() && comparison.hands.size() < differing;
        const std::vector<uint32_t> own =
            known ? causes.causesOf(comparison.hands.size()) : std::vector<uint32_t>();
        if (known && change.change == Change::Changed) {
            change.causes.clear();
            std::transform(own.begin(), own.end(), std::back_inserter(change.causes),
                           [&](uint32_t cause) { return causes.causes()[cause].title; });
        }
        if (const auto group = comparison.tally.add(change, hand.name)) {
            comparison.hands.push_back(differingHand(hand.pair, change, *group));
            if (*group == comparison.causesByGroup.size()) {
                comparison.causesByGroup.push_back(
                    comparison.tally.groups()[*group].mixed ? std::vector<uint32_t>() : own);
            }
        }
    });
}

} // namespace

RunComparisonPtr compareRuns(const Pass& a, const std::optional<Pass>& b, RunSides sides,
                             ChangeGrouping grouping) {
    const auto result = std::make_shared<RunComparison>();
    ProblemGate problems([&](const Problem& problem) {
        if (!result->problem || (problem.isError() && !result->problem->isError())) {
            result->problem = problem;
        }
    });
    result->runs = {.a = std::make_shared<StoredRun>(a, problems), .sides = std::move(sides)};
    result->runs.b = b ? std::make_shared<StoredRun>(*b, problems) : result->runs.a;
    ChangeCauses causes;
    diffRuns(result->runs, a, problems, [&](const DiffedHand& hand) {
        causes.note(hand);
        result->withoutTrackA += hand.change.change == Change::Changed && !hand.change.trackA ? 1 : 0;
        if (const auto group = result->tally.add(hand.change, hand.name)) {
            result->hands.push_back(differingHand(hand.pair, hand.change, *group));
        }
    });
    if (grouping == ChangeGrouping::ByCause) {
        regroupByCause(*result, causes, a);
    }
    result->groupOrder = result->tally.bySize();
    result->scatter = scatterOf(result->hands);
    result->errors = problems.errors();
    return result;
}

OrProblem<BlessResult> saveReview(const RunComparison& comparison, const Review& review, Pass pass) {
    const StoredRun& run = *comparison.runs.a;
    if (const auto changed = run.changedFile()) {
        return problemWith(*changed, "has changed since this review began, so nothing was saved");
    }
    std::map<Name, std::vector<bool>> accepted;
    for (uint32_t hand = 0; hand < comparison.hands.size(); ++hand) {
        if (review.decisionOn(hand) == Decision::Accepted) {
            const Origin origin = run.originOf(comparison.hands[hand].pair.a);
            std::vector<bool>& ofFile = accepted[origin.file];
            ofFile.resize(std::max<size_t>(ofFile.size(), origin.ordinal + 1));
            ofFile[origin.ordinal] = true;
        }
    }
    pass.paths.clear();
    for (const auto& entry : accepted) {
        pass.paths.emplace_back(entry.first.text());
    }
    pass.settings = comparison.runs.sides.b.settings;
    pass.depth = Depth::Decode;
    pass.where = [&](const Evaluation& evaluation) {
        const Origin& origin = evaluation.hand.origin;
        const std::vector<bool>& ofFile = accepted.at(origin.file);
        return origin.ordinal < ofFile.size() && ofFile[origin.ordinal];
    };
    // Unreadable lines were reported with the comparison, and are kept. What stops a save comes last.
    std::optional<Problem> lastError;
    pass.onProblem = [&](const Problem& problem) {
        if (problem.isError()) {
            lastError = problem;
        }
    };
    BlessResult result = bless(pass, {.from = comparison.runs.sides.b.track.value()});
    if (result.blessed() < review.counts()[Decision::Accepted] && lastError) {
        return tl::unexpected(*lastError);
    }
    return result;
}

} // namespace cascade
