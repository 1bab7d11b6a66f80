#pragma once

#include "model/rules/binding.h"
#include "recorder/files/problem.h"

#include <functional>
#include <unordered_set>

namespace cascade {

struct Evaluation;

/// A hand's error, placed in its file.
Problem problemOf(const Evaluation& evaluation);

/// Gathers what is wrong with the hands of one piece of work, each warning once.
class HandProblems {
public:
    /// Its error, or the effects that nothing gives numbers.
    void note(const Evaluation& evaluation);
    /// That blackjack could not have dealt it.
    void noteDeal(const Evaluation& evaluation);

    std::vector<Problem> found;

private:
    std::vector<BindingNote> noted_;
    std::vector<std::string_view> impossible_;
};

/// What a user should be warned of about one hand's spec and numbers.
std::vector<Problem> warningsAbout(const Evaluation& evaluation);

/// Passes problems on: each warning once a file, and the end of the game's resolver once.
class ProblemGate {
public:
    explicit ProblemGate(std::function<void(const Problem&)> onProblem) : onProblem_(std::move(onProblem)) {}

    /// Problems that are admitted without a `file` count as one file's.
    void admit(const std::vector<Problem>& problems, Name file = {});
    uint64_t errors() const { return errors_; }

private:
    std::function<void(const Problem&)> onProblem_;
    Name file_;
    std::unordered_set<std::string> warned_;
    uint64_t errors_ = 0;
    bool resolverFailed_ = false;
};

} // namespace cascade
