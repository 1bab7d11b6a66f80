#include "app/widgets/charms/charms_page.h"
#include "app/widgets/charms/draft_actions.h"

namespace cascade::gui {
namespace {

void installCharms(Workbench& bench) {
    auto* draft = new RulesDraft(bench.settings(), bench.window());
    auto* page = new CharmsPage(bench, *draft);
    bench.addPage(CharmsPage::pageName, "Charms", page, QKeySequence("Ctrl+5"));
    bench.addAction(
        {.name = "calibrate", .text = "&Learn the Rules", .group = 30, .needs = ActionSpec::Needs::OpenHands},
        [&bench, draft] {
            learnRules(bench, *draft);
            bench.showPage(CharmsPage::pageName);
        });
    bench.addAction(
        {.name = "show-charm", .text = "Show on the Char&ms Page", .menu = Menu::Go}, [&bench, page] {
            QAction* self = bench.action("show-charm");
            QString id = self->data().toString();
            self->setData({});
            // From the menu, it is the source of the current event.
            if (const Cursor& cursor = bench.session().cursor(); id.isEmpty() && cursor.row() >= 0) {
                id = QString::fromUtf8(
                    cursor.timeline().rows[static_cast<size_t>(cursor.row())].event.values.source.text());
            }
            page->choose(id);
            bench.showPage(CharmsPage::pageName);
        });
}

CASCADE_FEATURE(installCharms, 460)

} // namespace
} // namespace cascade::gui
