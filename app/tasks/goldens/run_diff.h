#pragma once

#include "app/tasks/goldens/stored_run.h"
#include "model/features/runs/hand_change.h"
#include "model/features/runs/pairing.h"

namespace cascade {

struct DiffedHand {
    HandPair pair;
    /// Set only if it differs.
    std::string name;
    HandChange change;
    /// When approving: its golden, if that is in another file, and the `digestOf` what would replace it.
    const GoldenIndex::Golden* joined = nullptr;
    uint32_t digest = 0;
};

/// Two runs and how to read them. They may be one run, read in two ways.
struct RunPair {
    std::shared_ptr<const StoredRun> a;
    std::shared_ptr<const StoredRun> b;
    RunSides sides;
};

/// Pairs the hands by id and hands over each pair, one at a time: those of A in order, then those that
/// only B has. Of `pass` it takes the threads, cancellation, progress and `where`, which either version
/// may meet. Memory is constant while the ids line up, and 20 bytes a pair from there on.
void diffRuns(const RunPair& runs, const Pass& pass, ProblemGate& problems,
              const std::function<void(const DiffedHand&)>& onHand);

/// Tells whether a track is still the one that was compared.
uint32_t digestOf(const Track& track);

/// Both versions of one hand, prepared.
struct HandVersions {
    std::optional<Evaluation> a;
    std::optional<Evaluation> b;

    const Evaluation* inA() const { return a ? &*a : nullptr; }
    const Evaluation* inB() const { return b ? &*b : nullptr; }
    std::string name() const { return (a ? a : b)->hand.displayName(); }
};
std::vector<HandVersions> readVersions(const RunPair& runs, std::span<const HandPair> pairs);

} // namespace cascade
