#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

namespace cascade {

/// One page that needs no script and no other file.
std::string triageHtml(const TriageRun& run, const TriageNotes& notes, const CheckSettings& settings);

} // namespace cascade
