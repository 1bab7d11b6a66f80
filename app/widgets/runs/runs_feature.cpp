#include "app/session/balance/rules_draft.h"
#include "app/widgets/runs/overview_page.h"
#include "app/widgets/runs/simulate_dialog.h"

namespace cascade::gui {
namespace {

void openSimulateDialog(Workbench& bench, OverviewPage* overview) {
    const RulesetPtr& learned = bench.window()->findChild<RulesDraft*>()->learned();
    const auto rules = learned ? learned : rulesToSimulate(bench.session().hands().settings()->rules);
    if (!rules) {
        return bench.complain(rules.error());
    }
    auto* dialog = new SimulateDialog(bench, *rules);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &SimulateDialog::simulated, overview,
                     [&bench, overview](const RunStatistics& statistics, const QString& about,
                                        const QString& savedTo, const std::string& leftOut) {
                         const auto warn = [&bench, leftOut] {
                             if (!leftOut.empty()) {
                                 bench.complain({.cause = leftOut, .severity = Problem::Severity::Warning});
                             }
                         };
                         if (savedTo.isEmpty()) {
                             overview->showSimulation(statistics, about);
                             return warn();
                         }
                         bench.session().open({savedTo.toStdString()});
                         // Not before, since loading clears the window's complaint.
                         QObject::connect(&bench.session().hands(), &OpenHands::loaded, overview, warn,
                                          Qt::SingleShotConnection);
                         if (bench.currentPage() == handsPage) {
                             bench.showPage(OverviewPage::pageName);
                         }
                         bench.say(about);
                     });
    dialog->open();
}

void installOverview(Workbench& bench) {
    auto* overview = new OverviewPage(bench);
    bench.addPage(OverviewPage::pageName, "Overview", overview, QKeySequence("Ctrl+3"));
    bench.addAction({.name = "simulate", .text = "&Simulate…", .group = 30},
                    [&bench, overview] { openSimulateDialog(bench, overview); });
}

CASCADE_FEATURE(installOverview, 300)

} // namespace
} // namespace cascade::gui
