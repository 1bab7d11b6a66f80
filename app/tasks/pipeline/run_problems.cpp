#include "app/tasks/pipeline/run_problems.h"

#include "recorder/game/command_resolver.h"

namespace cascade {
namespace {

constexpr size_t mostRunWarnings = 100;

} // namespace

void RunProblems::note(const Evaluation& evaluation) {
    if (evaluation.error) {
        found.push_back(problemOf(evaluation));
        return;
    }
    if (evaluation.gameTrack) {
        // The game's resolver gets no number from the demo ruleset.
        return;
    }
    for (const BindingNote& binding : evaluation.notes) {
        if (noted.size() < mostRunWarnings && std::find(noted.begin(), noted.end(), binding) == noted.end()) {
            noted.push_back(binding);
            found.push_back(
                {evaluation.hand.origin.text(), "", describe(binding), Problem::Severity::Warning});
        }
    }
}

void ProblemRelay::relay(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        errors_ += problem.isError() ? 1 : 0;
        if (problem.field == resolverFailure && std::exchange(resolverFailed_, true)) {
            continue;
        }
        const bool fresh =
            problem.isError() || (warned_.size() < mostRunWarnings && warned_.insert(problem.cause).second);
        if (fresh && onProblem_) {
            onProblem_(problem);
        }
    }
}

} // namespace cascade
