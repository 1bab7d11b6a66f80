#include "app/session/moves.h"
#include "app/widgets/shell/workbench.h"

#include <limits>

namespace cascade::gui {
namespace {

void installStepping(Workbench& bench) {
    Session* session = &bench.session();
    Cursor* cursor = &session->cursor();
    const auto add = [&](const char* name, const char* text, int group, QList<QKeySequence> keys,
                         std::optional<Glyph> glyph, std::function<void()> run) {
        bench.addAction(
            {name, text, Menu::Go, group, std::move(keys), glyph, false, ActionSpec::Needs::Stepping},
            std::move(run));
    };
    add("first-event", "&First Event", 10, {{"Shift+Left"}}, Glyph::First, [=] { cursor->setRow(0); });
    add("step-back", "Step &Back", 10, {{"Left"}, {"Alt+Left"}}, Glyph::Back,
        [=] { cursor->setRow(cursor->row() - 1); });
    add("step-forward", "&Step Forward", 10, {{"Right"}, {"Alt+Right"}}, Glyph::Forward,
        [=] { cursor->setRow(cursor->row() + 1); });
    add("last-event", "&Last Event", 10, {{"Shift+Right"}}, Glyph::Last,
        [=] { cursor->setRow(std::numeric_limits<int>::max()); });

    const auto jump = [&bench](Direction direction, const char* otherwise) {
        return [&bench, direction, otherwise] {
            if (!jumpToDivergence(bench.session(), direction)) {
                bench.say(QString(otherwise) + (bench.session().hands().loading() ? " so far." : "."));
            }
        };
    };
    add("previous-divergence", "P&revious Divergence", 20, {{"Shift+F8"}, {"Shift+N"}}, Glyph::PreviousFault,
        jump(Direction::Backward, "No earlier divergence"));
    add("next-divergence", "Next &Divergence", 20, {{"F8"}, {"N"}}, Glyph::NextFault,
        jump(Direction::Forward, "No further divergence"));
    add("previous-hand", "&Previous Hand", 30, {{"Ctrl+Up"}, {"K"}}, {},
        [=] { stepHand(*session, Direction::Backward); });
    add("next-hand", "&Next Hand", 30, {{"Ctrl+Down"}, {"J"}}, {},
        [=] { stepHand(*session, Direction::Forward); });
}

CASCADE_FEATURE(installStepping, 11)

} // namespace
} // namespace cascade::gui
