#pragma once

#include "app/tasks/triage/triage_notes.h"

namespace cascade {

using GroupFacts = std::vector<std::pair<std::string, std::string>>;

/// What the terminal, the report and the window all say of a group: a label and a text each, leaving out
/// what is empty. Not yet `printable`.
GroupFacts factsAbout(const TriageGroup& group, const BugNote& note);

/// The line of `triage --json`.
std::string groupJson(const TriageGroup& group, const TriageResult& result, const BugNote& note);

constexpr auto hypothesisLaneName = "Hypothesis";
/// The group's example, which it must have, with its hypothesis as the last lane.
Timeline exampleTimeline(const TriageGroup& group);

} // namespace cascade
