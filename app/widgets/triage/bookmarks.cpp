#include "app/widgets/triage/triage_parts.h"

#include <QAction>

namespace cascade::gui {
namespace {

void listBookmarks(Workbench& bench, TriageSession& triage) {
    Session& session = bench.session();
    session.jobs().run(
        {.title = "Finding bookmarks", .owner = &triage},
        [pass = session.hands().pass(), notes = triage.notes()](JobControl& control) mutable {
            std::vector<Origin> all;
            pass.depth = Depth::Decode;
            control.attach(pass);
            runPass<std::vector<Origin>>(
                pass,
                [&](const Evaluation& evaluation, std::vector<Origin>& part) {
                    if (!evaluation.error && notes.isBookmarked(evaluation.hand)) {
                        part.push_back(evaluation.hand.origin);
                    }
                },
                [&](const std::vector<Origin>& part, const Block&) {
                    all.insert(all.end(), part.begin(), part.end());
                });
            return all;
        },
        [&bench](const std::vector<Origin>& marked) {
            if (marked.empty()) {
                return bench.say("None of the open hands is bookmarked.");
            }
            bench.session().list().restrictTo("Bookmarks", marked);
            bench.session().goTo(marked.front());
            bench.showPage(handsPage);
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
