#include "app/tasks/pipeline/find_hand.h"
#include "app/widgets/shell/hand_listing.h"
#include "app/widgets/triage/triage_parts.h"

#include <QAction>

namespace cascade::gui {
namespace {

void listBookmarks(Workbench& bench, TriageSession& triage) {
    Pass decoding = bench.session().hands().pass();
    decoding.depth = Depth::Decode;
    findAndListHands(bench, "Bookmarks", decoding, [notes = triage.notes()](const Pass& pass) {
        return originsWhere(
            pass, [&](const Evaluation& own) { return !own.error && notes.isBookmarked(own.hand); });
    });
}

} // namespace

void addBookmarks(Workbench& bench, TriageSession& triage) {
    Cursor& cursor = bench.session().cursor();
    const auto marked = [&cursor, &triage] {
        return cursor.hand() != nullptr && triage.notes().isBookmarked(cursor.hand()->hand);
    };
    QAction* toggle =
        bench.addAction({.name = "bookmark",
                         .text = "&Bookmark Hand",
                         .menu = Menu::Go,
                         .group = 70,
                         .keys = {QKeySequence("Ctrl+B")},
                         .checkable = true,
                         .needs = ActionSpec::Needs::CurrentHand},
                        [&cursor, &triage, marked] { triage.setBookmarked(cursor.hand()->hand, !marked()); });
    bench.addAction({.name = "list-bookmarks",
                     .text = "List Bookmarks",
                     .menu = Menu::Go,
                     .group = 70,
                     .keys = {QKeySequence("Ctrl+Shift+B")},
                     .needs = ActionSpec::Needs::OpenHands},
                    [&bench, &triage] { listBookmarks(bench, triage); });
    const auto show = [&cursor, toggle, marked] {
        toggle->setChecked(marked());
        if (marked()) {
            cursor.annotate("bookmark", {.note = "★ Bookmarked."});
        } else if (cursor.annotations().contains("bookmark")) {
            cursor.removeAnnotation("bookmark");
        }
    };
    QObject::connect(&cursor, &Cursor::handChanged, toggle, show);
    QObject::connect(&triage, &TriageSession::notesChanged, toggle, show);
}

} // namespace cascade::gui
