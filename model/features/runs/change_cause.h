#pragma once

#include "model/causes/many_hands/triage_result.h"
#include "model/features/runs/diff_tally.h"
#include "model/features/runs/pairing.h"

namespace cascade {

/// One independent change between two runs, with all the hands that it touches.
struct ChangeCause {
    /// As triage has it, less the track.
    std::string key;
    /// "the fool: +4 mult → +5 mult". Not yet `printable`.
    std::string title;
    std::optional<Subject> subject;
    /// It gives B's version of each of its hands from A's, and no rival does.
    bool explained = false;
    /// What to do to A's version for B's; null if that is not known.
    FaultPtr fault;

    uint64_t hands = 0;
    /// What it alone does to their scores, where that is known.
    ScoreShift shift;
    /// The names of its first few hands.
    std::vector<std::string> examples;
    /// The first hand that has no other cause, if any has, and what happened to it: "run-3/hand-2: 120 →
    /// 140".
    HandPair example;
    std::string exampleText;
};

/// The cause that a group comes to, when B's versions were triaged as reports against A's.
ChangeCause changeFrom(const TriageGroup& group);
/// The same when it was A's against B's.
ChangeCause changeUndoing(const TriageGroup& group);

/// Each effect that has another rule in `after`. Nothing has to be guessed for these.
std::vector<ChangeCause> editsBetween(const Ruleset& before, const Ruleset& after);

} // namespace cascade
