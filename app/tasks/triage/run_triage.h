#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

/// What a group has taken in by hand.
struct MergedGroups {
    /// How many hands it had before.
    size_t ownHands = 0;
    std::vector<TriageGroup> members;
};

struct TriageRun {
    TriageResult result;
    PassResult read;
    /// The first few errors, for a report.
    std::vector<Problem> unreadable;
    /// What players wrote in the reports that diverge, by file and ordinal.
    std::map<std::pair<Name, uint64_t>, std::string> comments;

    /// By Status. The hands of one run in one file are one report, with the worst of their verdicts.
    std::array<uint64_t, statusNames.size()> reports{};

    /// By the key of the group that they are shown in; see `withMerges`.
    std::map<std::string, MergedGroups> merged;

    std::span<const TriageGroup> mergedInto(const TriageGroup& group) const {
        return merged.contains(group.key) ? std::span(merged.at(group.key).members)
                                          : std::span<const TriageGroup>();
    }
    /// Empty if it has none.
    std::string_view commentOn(const TriageCase& report) const;

    /// "90 reports: no fault found in 30, and 60 diverge, in 12 groups (12 explained)."
    std::string summary() const;
};

TriageRun runTriage(Pass pass);

} // namespace cascade
