#include "app/widgets/triage/triage_parts.h"

#include <QWidget>

namespace cascade::gui {
namespace {

void installTriage(Workbench& bench) {
    auto* triage = new TriageSession(bench.session(), bench.window());
    QObject::connect(triage, &TriageSession::failed, triage,
                     [&bench](const Problem& problem) { bench.complain(problem); });
    addTriagePage(bench, *triage);
    addCauseNote(bench, *triage);
    addBookmarks(bench, *triage);
    addTriageActions(bench, *triage);
}

CASCADE_FEATURE(installTriage, 200)

} // namespace
} // namespace cascade::gui
