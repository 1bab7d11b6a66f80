#pragma once

#include "app/tasks/goldens/blessing.h"
#include "app/tasks/goldens/run_diff.h"
#include "model/features/runs/review.h"

namespace cascade {

/// A diff that is kept to be browsed: 20 bytes for each hand that differs, once it is made.
struct RunComparison {
    RunPair runs;
    DiffTally tally;
    DifferingHands hands;
    /// Empty unless the groups are by cause.
    CausesByGroup causesByGroup;
    /// The largest first.
    std::vector<uint16_t> groupOrder;
    std::vector<ScatterCell> scatter;
    /// Of the changed hands, those that A has without its track.
    uint64_t withoutTrackA = 0;
    /// The first error, else the first warning.
    std::optional<Problem> problem;
    uint64_t errors = 0;
};
using RunComparisonPtr = std::shared_ptr<const RunComparison>;

/// Causes take a diagnosis of every hand that differs.
enum class ChangeGrouping : uint8_t { ByCause, AsFound };

/// Without `b`, the hands of `a` are read in two ways. `a` gives the cancellation and progress.
RunComparisonPtr compareRuns(const Pass& a, const std::optional<Pass>& b, RunSides sides,
                             ChangeGrouping grouping = ChangeGrouping::ByCause);

/// Blesses the accepted hands of a comparison of one run's goldens with another of its tracks. A file
/// that has changed since the comparison is a problem, and then nothing is written.
/// Of `pass` it takes the cancellation and progress.
OrProblem<BlessResult> saveReview(const RunComparison& comparison, const Review& review, Pass pass);

} // namespace cascade
