#pragma once

#include "app/session/triage_session.h"
#include "app/widgets/shell/workbench.h"

/// Where a group leads. It must belong to the session's current run.
namespace cascade::gui {

/// Lists its hands and goes to `first`; to its example if that is null.
void openGroup(Workbench& bench, const TriageGroup& group, const TriageCase* first = nullptr);
/// Lists those of its hands whose build, or platform, is `value`.
void openPartOfGroup(Workbench& bench, const TriageGroup& group, Name TriageCase::*field,
                     const std::string& value);

void shrinkExample(Workbench& bench, const TriageGroup& group);
void exportExample(Workbench& bench, const TriageGroup& group);
void bookmarkExample(Workbench& bench, const TriageGroup& group);
/// As plain text, for a bug tracker.
void copyGroup(Workbench& bench, const TriageGroup& group);

} // namespace cascade::gui
