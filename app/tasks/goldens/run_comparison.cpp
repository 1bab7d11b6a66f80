#include "app/tasks/goldens/run_comparison.h"

#include <map>

namespace cascade {

RunComparisonPtr compareRuns(const Pass& a, const std::optional<Pass>& b, RunSides sides) {
    const auto result = std::make_shared<RunComparison>();
    ProblemGate problems([&](const Problem& problem) {
        if (!result->problem || (problem.isError() && !result->problem->isError())) {
            result->problem = problem;
        }
    });
    result->runs = {.a = std::make_shared<StoredRun>(a, problems), .sides = std::move(sides)};
    result->runs.b = b ? std::make_shared<StoredRun>(*b, problems) : result->runs.a;
    diffRuns(result->runs, a, problems, [&](const DiffedHand& hand) {
        if (const auto group = result->tally.add(hand.change, hand.name)) {
            result->hands.push_back(differingHand(hand.pair, hand.change, *group));
        }
    });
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
