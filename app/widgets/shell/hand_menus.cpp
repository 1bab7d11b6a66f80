#include "app/widgets/shell/hand_menus.h"

#include "app/session/hands/display_text.h"
#include "app/session/what_if/what_if.h"
#include "app/widgets/look/context_menu.h"
#include "model/scoring/card.h"
#include "recorder/output/json_lines.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace cascade::gui {
namespace {

QString sourceFilter(QString id) {
    static const QRegularExpression plainWord(R"(\A[\w-]+\z)");
    return plainWord.match(id).hasMatch()
               ? "source:" + id
               : "source:\"" + id.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

void copyFromHand(Workbench& bench, const std::function<std::string(const Evaluation&)>& text) {
    if (const Evaluation* shown = bench.session().cursor().hand()) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(text(*shown)));
        bench.say("Copied.");
    }
}

} // namespace

void addHandActions(QMenu& menu, Workbench& bench) {
    menu.addSeparator();
    menu.addAction("&Explain", bench.action("show-why"), &QAction::trigger);
    for (const char* name : {"what-if", "shrink", "export-test", "bookmark"}) {
        menu.addAction(bench.action(name));
    }
    menu.addSeparator();
    menu.addAction("&Copy Hand as JSON", &menu, [&bench] {
        copyFromHand(bench, [&](const Evaluation&) { return handLines(bench.session().whatIf().record()); });
    });
    menu.addAction("Copy Hand’s &Name", &menu, [&bench] {
        copyFromHand(bench, [](const Evaluation& shown) { return shown.hand.displayName(); });
    });
}

void addSourceActions(QMenu& menu, Workbench& bench, const QString& id) {
    const QString shown = menuText(displayText(id.toStdString()));
    menu.addSeparator();
    menu.addAction("Hands with " + shown, &menu, [&bench, id] { bench.listHands(sourceFilter(id)); })
        ->setEnabled(!bench.session().hands().empty());
    if (QAction* show = bench.action("show-charm"); !parseCard(id.toStdString())) {
        menu.addAction("Show " + shown + " on the Charms Page", show, [show, id] {
            show->setData(id);
            show->trigger();
        });
    }
    addCopyAction(menu, "Copy “" + shown + "”", id);
}

} // namespace cascade::gui
