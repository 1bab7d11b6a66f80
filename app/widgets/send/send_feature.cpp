#include "app/tasks/frames/hand_page.h"
#include "app/widgets/shell/saving.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {
namespace {

void installSend(Workbench& bench) {
    const ActionSpec spec{.name = "export-hand-page",
                          .text = "Export Hand as &Web Page…",
                          .menu = Menu::File,
                          .group = 20,
                          .needs = ActionSpec::Needs::CurrentHand};
    bench.addAction(spec, [&bench] {
        // Taken before the dialog, behind which a recording may move the cursor on.
        const CheckedHandPtr hand = bench.session().cursor().shared();
        const QString path = bench.askWhereToSave("Export Hand as Web Page", "hand.html", "HTML (*.html)");
        saveInBackground(bench, path, [hand, path](JobControl&) {
            return saveHandPage(hand->evaluation, *hand->settings, path.toStdString());
        });
    });
}

CASCADE_FEATURE(installSend, 70)

} // namespace
} // namespace cascade::gui
