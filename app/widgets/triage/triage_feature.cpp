#include "app/widgets/triage/triage_parts.h"

#include <QWidget>

namespace cascade::gui {
namespace {

void installTriage(Workbench& bench) {
    TriageSession* triage = &bench.session().triage();
    addTriagePage(bench, *triage);
    addCauseNote(bench, *triage);
    addBookmarks(bench, *triage);
    addTriageActions(bench, *triage);
}

CASCADE_FEATURE(installTriage, 200)

} // namespace
} // namespace cascade::gui
