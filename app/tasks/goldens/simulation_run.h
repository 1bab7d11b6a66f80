#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/features/runs/run_statistics.h"
#include "model/features/simulate/simulator.h"
#include "recorder/output/hand_writer.h"

namespace cascade {

constexpr uint64_t mostSimulatedHands = 4'000'000'000;

struct SimulationJob {
    RulesetPtr rules;
    SimulationRules simulation;
    uint64_t seed = 0;
    HandRange hands;
    /// Where the hands go; empty for nowhere.
    std::string out;
    Existing existing = Existing::Refuse;
    /// Otherwise each hand has its cascade as its golden.
    bool specsOnly = false;
    /// Even where the specs carry all that it says, so that its rules can be edited.
    bool embedsRuleset = false;
};

/// The one ruleset of `book` that hands without a build get.
OrProblem<RulesetPtr> rulesToSimulate(const RuleBook& book);

/// Which hands these are, by which rules. Not yet `printable`.
std::string describe(const SimulationJob& job);
/// The effects that are in none of them; empty if all are dealt. Not yet `printable`.
std::string describeLeftOut(const SimulationJob& job);

/// What a user should know before trusting the figures. Not yet `printable`.
std::vector<std::string> warningsAbout(const SimulationJob& job);

/// Plays and scores the hands. Of `pass` it takes the game's resolver, threads, cancellation and
/// progress. A hand that cannot be scored fails the run, as does cancelling; then nothing is written.
OrProblem<RunStatistics> runSimulation(const SimulationJob& job, const Pass& pass);

} // namespace cascade
