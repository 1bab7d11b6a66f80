#include "app/session/run_until.h"
#include "app/widgets/hands/filter_box.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {
namespace {

void installRunUntil(Workbench& bench) {
    constexpr auto stepping = ActionSpec::Needs::Stepping;
    auto* box = new FilterBox(bench.session().cursor(), "run-until",
                              "Run until: event:MercyCapFire. Enter runs forward, Shift+Enter backward");
    box->hide();
    bench.addPane(box);
    const auto ask = [box] {
        box->show();
        box->setFocus();
        box->line()->selectAll();
    };
    const auto run = [&bench, box, ask](Direction direction) {
        if (box->filter().empty() || !box->valid()) {
            ask();
            return;
        }
        runUntil(bench.session(), box->filter(), direction, [&bench, direction](bool found) {
            bench.say(found                             ? ""
                      : direction == Direction::Forward ? "Nothing further on matches."
                                                        : "Nothing earlier matches.");
        });
    };
    bench.addAction({"run-until", "Run &Until…", Menu::Go, 40, {{"Ctrl+U"}}, {}, false, stepping}, ask);
    bench.addAction({"run-forward", "Run For&ward Again", Menu::Go, 40, {{"F3"}}, {}, false, stepping},
                    [run] { run(Direction::Forward); });
    bench.addAction(
        {"run-backward", "Run Bac&kward Again", Menu::Go, 40, {{"Shift+F3"}}, {}, false, stepping},
        [run] { run(Direction::Backward); });
    QObject::connect(box, &FilterBox::submitted, box, [run](Qt::KeyboardModifiers modifiers) {
        run(modifiers.testFlag(Qt::ShiftModifier) ? Direction::Backward : Direction::Forward);
    });
    QObject::connect(box, &FilterBox::dismissed, box, [&bench, box] {
        bench.action("focus-timeline")->trigger();
        box->hide();
    });
}

CASCADE_FEATURE(installRunUntil, 12)

} // namespace
} // namespace cascade::gui
