#pragma once

#include "app/tasks/triage/run_triage.h"

namespace cascade {

/// A report in which something was compared, and nothing diverges.
struct FaultlessReport {
    /// The last hand played, which is the one that the player wrote about. It points into the pass's
    /// settings.
    std::shared_ptr<const Evaluation> hand;
    /// What the player said; empty if nothing.
    std::string comment;
    CheckTally tally;
    /// Its file has a record that could not be read or checked, which may have been one of its hands.
    bool mayLackHands = false;
};

/// The first thousand or so, in input order. The pass's profile is settled, and none of its problems is
/// reported.
std::vector<FaultlessReport> faultlessReports(Pass pass);

/// A short account of the score, to paste into a reply, that ends with what was not checked. Each of its
/// lines is `printable`. A game's resolver is asked about the hand.
std::string replyTo(const FaultlessReport& report, const CheckSettings& settings);

/// The reply, if all that `run` triaged is one such report. Otherwise empty.
std::string replyToOnlyReport(const TriageRun& run, const Pass& pass);

} // namespace cascade
