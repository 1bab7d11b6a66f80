#include "app/session/balance/rules_draft.h"
#include "app/widgets/runs/comparison_page.h"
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

void installComparison(Workbench& bench) {
    auto* page = new ComparisonPage(bench);
    bench.addPage(ComparisonPage::pageName, "Compare", page, QKeySequence("Ctrl+5"));
    bench.addAction({.name = "compare-run",
                     .text = "Compare with Another &Run…",
                     .group = 30,
                     .needs = ActionSpec::Needs::OpenHands},
                    [page] { page->choose(ComparisonPage::Other::Run); });
    bench.addAction({.name = "compare-rules",
                     .text = "Compare with &Other Rules…",
                     .group = 30,
                     .needs = ActionSpec::Needs::OpenHands},
                    [page] { page->choose(ComparisonPage::Other::Rules); });
}

CASCADE_FEATURE(installOverview, 300)
CASCADE_FEATURE(installComparison, 450)

} // namespace
} // namespace cascade::gui
