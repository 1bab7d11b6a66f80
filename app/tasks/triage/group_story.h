#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

/// What the window and the HTML report tell of a group. Nothing here is `printable` yet.
namespace cascade {

/// "UI", "harness", "either track"
std::string_view atFault(const TriageGroup& group);

/// "explained · harness at fault · 4 hands"
std::string groupInBrief(const TriageGroup& group);
/// "in 1.10, though marked fixed in 1.9.1"; empty if it has not returned.
std::string returnText(const TriageGroup& group, const BugNote& note);
/// "still has it"; empty if no resolver tells.
std::string todayText(const TriageGroup& group);

/// The first few causes that are not ruled out; empty if there are none.
std::string rivalsText(const TriageGroup& group);
/// How far the evidence goes, a sentence or two each.
std::vector<std::string> reasonsToBelieve(const TriageRun& run, const TriageGroup& group);
/// What players lost and gained: "-718", "-718 +20", "0".
std::string pointsInBrief(const TriageGroup& group);

/// The group's cases, those with a comment first.
std::vector<uint32_t> reportsOf(const TriageRun& run, const TriageGroup& group);
/// "report-108 · 1.4.2 · android · 110 points lost"
std::string aboutReport(const TriageCase& report);

struct SpreadBar {
    std::string name;
    uint64_t hands = 0;
    /// It stands for all the values that have no bar of their own.
    bool rest = false;
};
constexpr size_t mostSpreadBars = 5;
/// The values with most hands, in the order of their version numbers, and then the rest. None if no hand has
/// a value.
std::vector<SpreadBar> barsOf(const Spread& spread);

} // namespace cascade
