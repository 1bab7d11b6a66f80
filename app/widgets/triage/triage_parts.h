#pragma once

#include "app/session/triage/triage_session.h"
#include "app/widgets/shell/workbench.h"

/// The parts of the triage feature, which share one TriageSession.
namespace cascade::gui {

/// The inbox of groups.
void addTriagePage(Workbench& bench, TriageSession& triage);
/// The cause under each hand's verdict, with its hypothesis as a lane.
void addCauseNote(Workbench& bench, TriageSession& triage);
void addBookmarks(Workbench& bench, TriageSession& triage);
/// Shrink, export a test, export the report, calibrate.
void addTriageActions(Workbench& bench, TriageSession& triage);

using Diagnoser = std::function<std::vector<Finding>(const CheckedHand&)>;
void shrinkHand(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser);
void exportTest(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser);

} // namespace cascade::gui
