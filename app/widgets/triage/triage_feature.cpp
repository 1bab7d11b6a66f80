#include "app/widgets/triage/triage_parts.h"

#include <QWidget>

namespace cascade::gui {
namespace {

void installTriage(Workbench& bench) {
    TriageSession* triage = &bench.session().triage();
    addCauseNote(bench, *triage);
    addBookmarks(bench, *triage);
    addTriageActions(bench, *triage);
    addReportActions(bench, addTriagePage(bench));
}

CASCADE_FEATURE(installTriage, 200)

} // namespace
} // namespace cascade::gui
