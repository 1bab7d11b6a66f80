#include "app/widgets/changes/changes_page.h"
#include "app/widgets/changes/golden_alert.h"

namespace cascade::gui {
namespace {

void installChanges(Workbench& bench) {
    constexpr auto openHands = ActionSpec::Needs::OpenHands;
    auto* page = new ChangesPage(bench);
    bench.addPage(ChangesPage::pageName, "Changes", page, QKeySequence("Ctrl+4"));
    bench.addCloseGuard([page] { return page->mayClose(); });
    bench.addAction({.name = "make-goldens",
                     .text = "Make &Goldens…",
                     .menu = Menu::File,
                     .group = 14,
                     .needs = openHands},
                    [page] { page->makeGoldens(); });
    bench.addAction(
        {.name = "compare-run", .text = "Compare with Another &Run…", .group = 30, .needs = openHands},
        [page] { page->compareWith(Against::OtherRun); });
    bench.addAction(
        {.name = "compare-rules", .text = "Compare with &Other Rules…", .group = 30, .needs = openHands},
        [page] { page->compareWith(Against::OtherRules); });
    new GoldenAlert(bench, *page);
}

CASCADE_FEATURE(installChanges, 400)

} // namespace
} // namespace cascade::gui
