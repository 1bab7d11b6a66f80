#pragma once

#include "model/causes/faults/fault.h"
#include "model/features/runs/hand_change.h"

namespace cascade {

/// A changed hand as a bug report, for triage to find its cause.
struct ChangeReport {
    Evaluation evaluation;
    /// It reports A's version against B's, as what was undone.
    bool reversed = false;
};

/// The reference is the version that the rules give, since they tell a cause from its copies and its knock-on
/// effects. If they give neither, it is one that follows the steps. None if both break those, or either lacks
/// events.
std::optional<ChangeReport> reportOn(const Evaluation& a, const Evaluation& b, const RunSides& sides);

/// A's version with only the `kept` ones of the faults, if all of them together give B's.
std::optional<Track> changedInPart(const Evaluation& a, const Evaluation& b, const RunSides& sides,
                                   const Hypothesis& all, const Hypothesis& kept);

} // namespace cascade
