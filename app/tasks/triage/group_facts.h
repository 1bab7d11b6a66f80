#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

namespace cascade {

using GroupFacts = std::vector<std::pair<std::string, std::string>>;

/// A group in plain text, for the terminal and the clipboard: a label and a text each, leaving out what is
/// empty. Not yet `printable`.
GroupFacts factsAbout(const TriageGroup& group, const BugNote& note);

/// The line of `triage --json`.
std::string groupJson(const TriageGroup& group, const TriageRun& run, const BugNote& note);

} // namespace cascade
