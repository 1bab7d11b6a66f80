#include "app/session/hands/display_text.h"
#include "app/session/hands/message_text.h"
#include "app/widgets/hands/hand_rows_view.h"
#include "app/widgets/shell/hand_menus.h"
#include "tests/app/support/window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTextBrowser>

using namespace cascade;
using namespace cascade::testing;

class HandListTest : public QObject {
    Q_OBJECT

    static Hand handThatShowed(const std::string& id, const std::string& score) {
        Hand hand = namedHand(id);
        hand.editTrack(TrackId::Ui).beats.back().score = score;
        return hand;
    }
    static QStringList cellsOf(WindowDriver& app, int column) {
        const QAbstractItemModel* model = app.find<QAbstractItemView>("hand-list")->model();
        QStringList cells;
        // The first round has them read.
        for (int round = 0; round < 2; ++round) {
            cells.clear();
            for (int row = 0; row < model->rowCount(); ++row) {
                cells << model->index(row, column).data().toString();
            }
            app.settle();
        }
        return cells;
    }
    static void clickInSummary(WindowDriver& app, const QString& words) {
        app.press("Alt+U");
        auto* summary = app.find<QTextBrowser>("summary");
        QTextCursor found = summary->document()->find(words);
        if (found.isNull()) {
            throw std::runtime_error("the summary has no " + words.toStdString() + ": " +
                                     app.text("summary"));
        }
        found.setPosition(found.selectionStart() + 1);
        summary->setTextCursor(found);
        app.click(summary->viewport(), summary->cursorRect(found).center());
    }

private slots:
    void aCompactNumberNeverTurnsToAnExponentByRounding() {
        QCOMPARE(gui::compactNumber(999), "999");
        QCOMPARE(gui::compactNumber(999'600), "1M");
        QCOMPARE(gui::compactNumber(-1'500), "-1.5K");
        QCOMPARE(gui::compactNumber(2e18), "2e+18");
    }

    void shorteningNeverSplitsACharacter() { QCOMPARE(gui::shortened("a🃏b", 2), "a…"); }

    void aHandHasAMenuByMouseAndByKey() {
        WindowDriver app;
        app.openHands({laggingUiHand("a"), namedHand("b")});
        app.rightClickRow(app.find<QAbstractItemView>("hand-list"), 1);
        app.choose("Copy Hand’s Name");
        QCOMPARE(QGuiApplication::clipboard()->text(), "b");
        app.press("Shift+F10");
        app.choose("Bookmark");
        VERIFY_CONTAINS(app.text("verdict-notes"), "Bookmarked");
        app.press("Up");
        app.press("Menu");
        app.choose("Copy Hand as JSON");
        QCOMPARE(app.files.cascade({"check", "-"}, QGuiApplication::clipboard()->text().toStdString()).status,
                 1);
    }

    void aSourceLeadsToItsHandsWhateverItIsCalled() {
        WindowDriver app;
        const QString odd = "R&D \"x\", \\ or";
        Hand holder = namedHand("holder");
        holder.spec.arcana[0].id = Name(odd.toStdString());
        app.openHands({laggingUiHand("a"), holder});
        QMenu menu(&app.window());
        gui::addSourceActions(menu, app.window(), odd);
        menu.popup({});
        app.choose("Hands with " + odd);
        QCOMPARE(cellsOf(app, 1), QStringList{"holder"});
        QCOMPARE(app.handName(), "holder");
        const std::array first{app.session().hands().store().originOf(0)};
        app.window().listHands("Only the first", first);
        app.settle();
        QCOMPARE(cellsOf(app, 1), QStringList{"a"});
        QCOMPARE(app.text("filter"), "");
    }

    void theScoreThatThePlayerSawIsAColumnThatSortsAndIsRemembered() {
        WindowDriver app;
        const QString file = app.openHands(
            {handThatShowed("high", "12.3K"), namedHand("right"), handThatShowed("low", "999")});
        QHeaderView* header = app.find<gui::HandRowsView>("hand-list")->header();
        QVERIFY(header->isSectionHidden(3));
        app.rightClick(header->viewport());
        app.choose("List What the Player Saw");
        app.clickTitle(header, 3);
        QCOMPARE(cellsOf(app, 3), (QStringList{"999", "3,497", "12.3K"}));
        app.restart();
        app.open({file});
        QVERIFY(!app.find<gui::HandRowsView>("hand-list")->header()->isSectionHidden(3));
        QCOMPARE(cellsOf(app, 1), (QStringList{"low", "right", "high"}));
    }

    void theCausesInTheListAreThoseOfTriage() {
        WindowDriver app;
        const QString file = sourcePath("replays/samples/bug-reports.jsonl");
        app.open({file});
        app.trigger("column-cause");
        app.trigger("sort-by-cause");
        const QStringList causes = cellsOf(app, 4);
        const auto groups = app.files.cascade({"triage", file, "--json"}).lines();
        int compared = 0;
        for (const QJsonObject& group : groups) {
            if (const QString cause = group["cause"].toString(); group["explained"].toBool()) {
                QCOMPARE(causes.filter(cause).size(), group["count"].toInt());
                QVERIFY(!causes.contains(cause) ||
                        causes.lastIndexOf(cause) - causes.indexOf(cause) + 1 == causes.count(cause));
                ++compared;
            }
        }
        QVERIFY(compared > 2);
    }

    void aCauseThatOneHandCannotBearOutIsCalledACandidate() {
        WindowDriver app;
        app.openHands({weakMagicianHand("alone")});
        app.trigger("column-cause");
        VERIFY_CONTAINS(cellsOf(app, 4).at(0).toStdString(), "candidate: ");
    }

    void aScreenReaderWalksTheRows() {
        WindowDriver app;
        app.openHands({laggingUiHand("a"), namedHand("b")});
        QAccessibleInterface* list = QAccessible::queryAccessibleInterface(app.find<QWidget>("hand-list"));
        QAccessibleTableInterface* table = list->tableInterface();
        QVERIFY(table != nullptr);
        QCOMPARE(table->rowCount(), 2);
        QCOMPARE(table->columnCount(), 3);
        QCOMPARE(table->columnDescription(2), "Score");
        QCOMPARE(table->cellAt(1, 2)->text(QAccessible::Name), "3,497");
        QCOMPARE(list->child(list->indexOfChild(table->cellAt(1, 1)))->text(QAccessible::Name), "b");

        app.press("Down");
        QCOMPARE(list->focusChild()->text(QAccessible::Name), "b");
        QVERIFY(list->focusChild()->state().focused);
        VERIFY_CONTAINS(list->focusChild()->text(QAccessible::Description).toStdString(), "Score 3,497");
        QVERIFY(table->selectRow(0));
        app.settle();
        QCOMPARE(app.handName(), "a");
    }

    void theSummaryGroupsProblemsAndLeadsToTheirHands() {
        WindowDriver app;
        const auto bad = [](const std::string& id, const std::string& card) {
            return "{\"id\": \"" + id + "\", \"spec\": {\"cards\": [\"" + card + "\"]}}\n";
        };
        app.open({app.files.write("h.jsonl", jsonLines({namedHand("fine"), laggingUiHand("late")}) +
                                                 bad("x", "ZZ") + bad("y", "<b>") + bad("z", "ZZ"))});
        clickInSummary(app, "1 agrees");
        QCOMPARE(cellsOf(app, 1), QStringList{"fine"});
        clickInSummary(app, "1 in the UI");
        QCOMPARE(app.handName(), "late");
        VERIFY_CONTAINS(app.text("summary"), "h.jsonl:3 (x) and 1 more");
        VERIFY_CONTAINS(app.text("summary"), "<b>");
        clickInSummary(app, "h.jsonl:3");
        QCOMPARE(cellsOf(app, 1), (QStringList{"x", "z"}));
        clickInSummary(app, "5 hands");
        QCOMPARE(app.session().list().size(), 5);
    }

    void messagesNameControlsAndLeadToThem() {
        WindowDriver app;
        app.open({app.files.write("h.jsonl", R"({"spec": {"cards": ["KS"], "archetype": "stand"}})")});
        VERIFY_CONTAINS(app.files.cascade({"check", "h.jsonl"}).err, "--rules");
        for (const QLabel* label : app.window().findChildren<QLabel*>()) {
            QVERIFY2(!label->text().contains(" --") && !label->toolTip().contains(" --"),
                     qPrintable(label->text()));
        }
        clickInSummary(app, "Game Settings › Rules");
        QVERIFY(app.find<QLineEdit>("fit-rules")->isVisible());
        QCOMPARE(gui::messageText("a--map/--rules.json: \"--exact\" (see --resolver-timeout)"),
                 "a--map/--rules.json: \"--exact\" (see Game Settings › Time limit)");
        for (const gui::Control& control : gui::controls()) {
            QVERIFY2(*control.action == '\0' || app.window().action(control.action) != nullptr,
                     control.words);
        }
    }
};

CASCADE_SUITE(HandListTest)
#include "hand_list_test.moc"
