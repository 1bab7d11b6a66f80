#pragma once

#include "model/causes/many_hands/triage_result.h"

namespace cascade {

constexpr auto hypothesisLaneName = "Hypothesis";
constexpr auto reproducedBadge = "✓ reproduced";
constexpr auto reproducedMeaning = "Re-run with this fault, the hand comes out exactly as it was recorded.";

/// A hand re-run with the faults of a finding.
struct Reproduction {
    /// It equals the faulty track, so there is nothing more to show.
    bool exact = false;
    /// Otherwise, and if it can be staged.
    std::optional<Track> track;
};

Reproduction reproduce(const Finding& finding, const Evaluation& evaluation);

/// What the group says of its example.
Finding findingOfExample(const TriageGroup& group);

struct ExampleView {
    /// With the hypothesis as the last lane, unless that is `reproduced`.
    Timeline timeline;
    bool reproduced = false;
};

/// The group must have an example.
ExampleView viewOfExample(const TriageGroup& group);

} // namespace cascade
