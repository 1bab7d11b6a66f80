#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

struct TriageRun {
    TriageResult result;
    PassResult read;
    /// The first few errors, for a report.
    std::vector<Problem> unreadable;
    /// What players wrote in the reports that diverge, by file and ordinal.
    std::map<std::pair<Name, uint64_t>, std::string> comments;

    /// By Status. The hands of one run in one file are one report, with the worst of their verdicts.
    std::array<uint64_t, statusNames.size()> reports{};

    /// Empty if it has none.
    std::string_view commentOn(const TriageCase& report) const;

    /// "90 reports: no fault found in 30, and 60 diverge, in 12 groups (12 explained)."
    std::string summary() const;
};

TriageRun runTriage(Pass pass);

} // namespace cascade
