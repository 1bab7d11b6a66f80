#pragma once

#include "app/tasks/pipeline/pipeline.h"

#include <unordered_set>

namespace cascade {

/// What went wrong with some hands that were taken past decoding by `prepareForRun`, not by a pass.
struct RunProblems {
    std::vector<Problem> found;
    std::vector<BindingNote> noted;

    void note(const Evaluation& evaluation);
};

/// Passes problems on, each warning and the end of the game's resolver once.
class ProblemRelay {
public:
    explicit ProblemRelay(std::function<void(const Problem&)> onProblem) : onProblem_(std::move(onProblem)) {}

    void relay(const std::vector<Problem>& problems);
    uint64_t errors() const { return errors_; }

private:
    std::function<void(const Problem&)> onProblem_;
    std::unordered_set<std::string> warned_;
    uint64_t errors_ = 0;
    bool resolverFailed_ = false;
};

inline bool isCancelled(const Pass& pass) { return pass.cancelled != nullptr && *pass.cancelled; }

} // namespace cascade
