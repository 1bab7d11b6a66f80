#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

namespace cascade {

/// The run with each group that the notes merge into another folded into that one, which keeps its key, its
/// cause and its note. If that one has no report in this run, the largest of its members stands for it.
TriageRun withMerges(TriageRun run, const TriageNotes& notes);

} // namespace cascade
