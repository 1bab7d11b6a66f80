#pragma once

#include "app/session/triage_session.h"
#include "app/widgets/shell/workbench.h"

/// The parts of the triage feature, which share one TriageSession.
namespace cascade::gui {

/// Takes the id of a report that has just been added; empty if it has none.
using ReportAdded = std::function<void(const std::string& id)>;
void addReportActions(Workbench& bench, const ReportAdded& added);
/// The inbox of groups. What it returns shows the page at a report's group.
ReportAdded addTriagePage(Workbench& bench);
/// The cause under each hand's verdict, with a badge if it reproduces the hand and otherwise a lane.
void addCauseNote(Workbench& bench, TriageSession& triage);
void addBookmarks(Workbench& bench, TriageSession& triage);
/// Shrink, export a test, export the report.
void addTriageActions(Workbench& bench, TriageSession& triage);

using Diagnoser = std::function<std::vector<Finding>(const CheckedHand&)>;
void shrinkHand(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser);
void exportTest(Workbench& bench, const CheckedHandPtr& hand, const Diagnoser& diagnoser);

} // namespace cascade::gui
