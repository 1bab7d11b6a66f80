#include "app/tasks/pipeline/problem_gate.h"

#include "model/verdict/evaluation.h"
#include "recorder/game/command_resolver.h"

#include <utility>

namespace cascade {
namespace {

constexpr size_t mostWarningsInFile = 100;

template <class Item> bool isFirstSighting(std::vector<Item>& seen, const Item& item) {
    if (seen.size() == mostWarningsInFile || std::find(seen.begin(), seen.end(), item) != seen.end()) {
        return false;
    }
    seen.push_back(item);
    return true;
}

Problem warningAt(const Evaluation& evaluation, std::string cause) {
    return {evaluation.hand.origin.text(), "", std::move(cause), Problem::Severity::Warning};
}

} // namespace

Problem problemOf(const Evaluation& evaluation) {
    const Hand& hand = evaluation.hand;
    const HandError& error = evaluation.error.value();
    return {hand.origin.text() + (hand.id ? " (" + hand.id->substr(0, 80) + ")" : ""), error.field,
            error.cause};
}

void HandProblems::note(const Evaluation& evaluation) {
    if (evaluation.error) {
        found.push_back(problemOf(evaluation));
        return;
    }
    for (const BindingNote& note : evaluation.notes) {
        if (isFirstSighting(noted_, note)) {
            found.push_back(warningAt(evaluation, describe(note)));
        }
    }
}

void HandProblems::noteDeal(const Evaluation& evaluation) {
    const std::string_view reason = evaluation.error ? "" : impossibility(evaluation.hand.spec);
    if (!reason.empty() && isFirstSighting(impossible_, reason)) {
        found.push_back(
            warningAt(evaluation, "blackjack could not have dealt this hand: " + std::string(reason)));
    }
}

std::vector<Problem> warningsAbout(const Evaluation& evaluation) {
    HandProblems problems;
    problems.note(evaluation);
    problems.noteDeal(evaluation);
    return evaluation.error ? std::vector<Problem>() : problems.found;
}

void ProblemGate::admit(const std::vector<Problem>& problems, Name file) {
    if (file != file_) {
        file_ = file;
        warned_.clear();
    }
    for (const Problem& problem : problems) {
        errors_ += problem.isError() ? 1 : 0;
        if (problem.field == resolverFailure && std::exchange(resolverFailed_, true)) {
            continue;
        }
        const bool fresh = problem.isError() ||
                           (warned_.size() < mostWarningsInFile && warned_.insert(problem.cause).second);
        if (fresh && onProblem_) {
            onProblem_(problem);
        }
    }
}

} // namespace cascade
