#include "app/widgets/shell/saving.h"
#include "app/widgets/shell/status_offer.h"
#include "app/widgets/what_if/part_menu.h"
#include "app/widgets/what_if/what_if_pane.h"
#include "recorder/output/hand_writer.h"
#include "recorder/output/json_lines.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace cascade::gui {
namespace {

void saveCurrentHand(Workbench& bench) {
    WhatIf* whatIf = &bench.session().whatIf();
    const Hand hand = whatIf->record();
    const Draft draft = whatIf->draft();
    const QString path =
        bench.askWhereToSave("Save Hand", "hand.jsonl", "JSON Lines (*.jsonl);;Replays (*.cascade)");
    saveInBackground(
        bench, path,
        [hand, path](JobControl&) {
            return saveHands(std::span(&hand, 1), path.toStdString(), Existing::Replace);
        },
        [whatIf, draft] { whatIf->markSaved(draft); });
}

void toggleCurrentArcanum(Workbench& bench) {
    const int row = bench.session().cursor().row();
    const auto item = row >= 0 ? itemOnRow(bench.session(), row) : std::nullopt;
    if (!item || item->place != Place::Arcanum) {
        return bench.say("Step to a charm’s event first.");
    }
    bench.say({});
    toggleMute(bench, item->slot);
}

void installWhatIf(Workbench& bench) {
    constexpr auto currentHand = ActionSpec::Needs::CurrentHand;
    WhatIf* whatIf = &bench.session().whatIf();
    const auto showEditor = [&bench] { bench.action("show-what-if")->trigger(); };
    bench.addAction({"new-hand", "&New Hand", Menu::File, 5, {QKeySequence::New}}, [=] {
        whatIf->newHand();
        showEditor();
    });
    bench.addAction(
        {"save-hand", "&Save Hand As…", Menu::File, 20, {QKeySequence::Save}, {}, false, currentHand},
        [&bench] { saveCurrentHand(bench); });
    QAction* undo = bench.addAction(
        {"undo", "&Undo", Menu::Edit, 10, QKeySequence::keyBindings(QKeySequence::Undo).mid(0, 1)},
        [=] { whatIf->undo(); });
    QAction* redo = bench.addAction({"redo", "&Redo", Menu::Edit, 10, {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                                    [=] { whatIf->redo(); });
    bench.addAction({"copy-hand",
                     "&Copy Hand as JSON",
                     Menu::Edit,
                     20,
                     {QKeySequence::Copy},
                     {},
                     false,
                     ActionSpec::Needs::Stepping},
                    [&bench, whatIf] {
                        QGuiApplication::clipboard()->setText(
                            QString::fromStdString(handLines(whatIf->record())));
                        bench.say(whatIf->edited() ? "Copied the edited hand." : "Copied the hand.");
                    });
    bench.addAction({"what-if", "&What If…", Menu::Edit, 30, {{"Ctrl+E"}}, {}, false, currentHand},
                    showEditor);
    bench.addAction(
        {"mute-arcanum", "Mute T&his Charm", Menu::Edit, 30, {{"M"}}, {}, false, ActionSpec::Needs::Stepping},
        [&bench] { toggleCurrentArcanum(bench); });
    QAction* discard = bench.addAction({"discard-what-if", "&Discard the What-If", Menu::Edit, 30},
                                       [=] { whatIf->discard(); });
    QAction* resume = addStatusOffer(bench, {"typed-hand", "Back to the Typed Hand", Menu::Edit, 30}, [=] {
        whatIf->resumeTyping();
        showEditor();
    });
    const auto enable = [=] {
        resume->setEnabled(whatIf->hasUnsavedHand() && !whatIf->typing());
        undo->setEnabled(whatIf->canUndo());
        redo->setEnabled(whatIf->canRedo());
        discard->setEnabled(whatIf->edited() && !whatIf->typing());
    };
    QObject::connect(whatIf, &WhatIf::changed, undo, enable);
    enable();
    bench.addDock("what-if", "What If", new WhatIfPane(bench), Qt::RightDockWidgetArea, {"Alt+W"});
    bench.addCloseGuard([&bench, whatIf] {
        return !whatIf->hasUnsavedHand() ||
               QMessageBox::question(
                   bench.window(), "Unsaved Hand", "The hand that you typed in has not been saved.",
                   QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard;
    });
}

CASCADE_FEATURE(installWhatIf, 60)

} // namespace
} // namespace cascade::gui
