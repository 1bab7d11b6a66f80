#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/words/check_tally.h"

namespace cascade {

struct CheckJob {
    /// Where a JUnit report goes; empty for nowhere.
    std::string junitPath;
    /// See `requireJoinedGoldens`.
    bool goldensMustMatch = false;
    /// Called side by side for each diverging hand, with how many of its block came before it. What it
    /// returns is then called in input order, one at a time.
    std::function<std::function<void()>(const Evaluation&, size_t earlierInBlock)> onDiverged;
};

struct CheckRun {
    CheckTally tally;
    PassResult read;
    OrProblem<void> junitSaved;
    /// That the hands were judged under.
    Profile profile;
};

/// Goldens from other files that met no hand have checked nothing, which counts as an error of the pass.
void requireJoinedGoldens(const Pass& pass, const CheckTally& tally, PassResult& read);

/// Settles the profile itself. Fails, before it reads a hand, if the report cannot be written.
OrProblem<CheckRun> runCheck(Pass pass, const CheckJob& job);

} // namespace cascade
