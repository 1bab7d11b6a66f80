#pragma once

#include "app/tasks/triage/run_triage.h"

namespace cascade {

/// A charm that the reports which agree hold more often than ordinary play does. A bug that is still in the
/// game's resolver makes no report diverge, and shows only so.
struct SuspiciousCharm {
    OverRepresented count;
    /// What it does, as on a card; empty if that is not known.
    std::string rule;

    /// Not yet `printable`.
    std::string sentence(uint64_t agreeing) const;
    std::string jsonLine() const;
};

/// `baseline` reads a batch run of the same game.
OrProblem<std::vector<SuspiciousCharm>> suspiciousCharms(const TriageRun& triage, const Pass& baseline);

} // namespace cascade
