#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

#include <QDate>

namespace cascade {

/// One page that needs no script and no other file. `pass` is the one that `run` was made from.
std::string triageHtml(const TriageRun& run, const TriageNotes& notes, const Pass& pass, QDate date);

} // namespace cascade
