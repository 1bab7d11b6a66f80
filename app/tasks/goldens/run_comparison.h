#pragma once

#include "app/tasks/goldens/run_diff.h"
#include "model/features/runs/change_cause.h"
#include "model/features/runs/differing_hands.h"

namespace cascade {

/// What blessing has to know of a hand that differs.
struct GoldenState {
    const GoldenIndex::Golden* joined = nullptr;
    uint32_t digest = 0;
    bool departs = false;
    bool current = false;
};

/// A diff that is kept to be browsed or approved. It holds no hands, and 20 bytes for each that differs.
struct RunComparison {
    RunPair runs;
    DiffTally tally;
    DifferingHands hands;
    /// Some of the hands that do not differ, from all over the run.
    std::vector<HandPair> unchanged;
    /// Roughly the largest first.
    std::vector<ChangeCause> causes;
    /// Positions in `causes`, in order.
    std::vector<std::vector<uint32_t>> causeSets{{}};
    std::vector<ScatterCell> scatter;
    /// When approving: one for each of `hands`, and the goldens of other files that no hand has.
    std::vector<GoldenState> goldens;
    std::vector<const GoldenIndex::Golden*> unusedGoldens;
    /// The first error, else the first warning.
    std::optional<Problem> problem;
    uint64_t errors = 0;

    const std::vector<uint32_t>& causesOf(const DifferingHand& hand) const { return causeSets[hand.causes]; }
    /// Not yet `printable`.
    std::vector<std::string> titlesOf(const DifferingHand& hand) const;
    /// "2,000 hands: 104 changed, 1,896 the same. 4 causes."
    std::string headline() const;
};
using RunComparisonPtr = std::shared_ptr<const RunComparison>;

struct ComparisonTerms {
    /// It takes a diagnosis of the hands that differ.
    bool findsCauses = true;
    /// For each hand that differs, in order, before the causes are known.
    std::function<void(const DiffedHand&)> onHand;
};

/// Without `b`, the hands of `a` are read in two ways. `a` gives the threads, the filter, the cancellation,
/// and where problems and progress go.
RunComparisonPtr compareRuns(const Pass& a, const std::optional<Pass>& b, RunSides sides,
                             const ComparisonTerms& terms = {});

/// Holds the pass's hands, by their resolver's or their harness's track, to their goldens: those of its
/// settings if it has any, else their own. For the resolver its profile should be settled.
RunComparisonPtr compareWithGoldens(const Pass& pass, TrackId from, const ComparisonTerms& terms = {});

} // namespace cascade
