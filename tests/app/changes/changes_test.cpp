#include "app/session/watch_session.h"
#include "app/widgets/look/theme.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/golden_files.h"
#include "tests/support/replays.h"

#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableView>

#include <algorithm>

namespace cascade::testing {

class ChangesTest : public QObject {
    Q_OBJECT

    static std::string goldens(int a, int b, int c) {
        return goldenLine("a", true, a) + goldenLine("plain", false, 3) + goldenLine("b", true, b) +
               goldenLine("c", true, c);
    }

    /// Under rules in which the magician gives 4 mult.
    static void showChanges(WindowDriver& app, const std::string& text) {
        app.useRules(magicianRules(4));
        app.open({app.files.write("g.jsonl", text)});
        app.press("Ctrl+4");
    }

    static QVariant causeCell(WindowDriver& app, int row, int column, int role = Qt::DisplayRole) {
        return app.find<QTableView>("changes-causes")->model()->index(row, column).data(role);
    }

    static void answerClosing(WindowDriver& app, QMessageBox::StandardButton answer) {
        app.onNextDialog(
            [answer](QWidget* box) { qobject_cast<QMessageBox*>(box)->button(answer)->click(); });
    }

    static auto linesOf(WindowDriver& app, const QString& file) {
        return std::ranges::count(app.files.read(file), '\n');
    }

private slots:
    void keysDecideAndOnlySavingWrites() {
        WindowDriver app;
        showChanges(app, goldens(3, 3, 3) + goldenLine("new", false, 0));
        QCOMPARE(app.text("changes-headline"),
                 "5 hands: 3 changed, 1 without a golden, 1 the same. 1 cause.");
        VERIFY_CONTAINS(app.text("changes-detail"), "Your game was not asked");
        VERIFY_CONTAINS(app.text("changes-hand"), "the magician: +3 mult → +4 mult");
        app.press("A");
        QCOMPARE(app.text("changes-hand"), "new — no golden yet");
        app.press("A");
        app.press("U");
        QCOMPARE(app.text("changes-progress"), "1 to decide, 1 accepted and not yet saved.");
        QCOMPARE(app.files.read("g.jsonl"), goldens(3, 3, 3) + goldenLine("new", false, 0));
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("g.jsonl"), goldens(4, 4, 4) + goldenLine("new", false, 0));
        QCOMPARE(app.text("changes-news"), "Saved 3 goldens to g.jsonl.");
        app.press("A");
        app.press("Ctrl+S");
        QCOMPARE(app.text("changes-verdict"), "The goldens follow the steps and the rules.");
    }

    void aCauseStandsOutFromItsEchoAndDecisionsAreMarked() {
        WindowDriver app;
        showChanges(app, goldens(3, 3, 3) + goldenLine("new", false, 0));
        VERIFY_CONTAINS(app.text("changes-scores"), "Score 145 → 174: +29 (+20.0%)");
        const QAbstractItemModel* timeline = app.find<QTableView>("changes-timeline")->model();
        const auto mark = [&](int fromEnd) {
            return timeline->index(timeline->rowCount() - fromEnd, timeline->columnCount() - 1)
                .data()
                .toString()
                .left(1);
        };
        QCOMPARE(mark(3) + mark(2) + mark(1), "=≠~");
        QVERIFY(!causeCell(app, 0, 0, Qt::BackgroundRole).isValid());
        app.press("R");
        app.type("<b>typo");
        app.press("Return");
        app.rightClickRow(app.find<QTableView>("changes-causes"), 1);
        app.choose("Accept");
        QCOMPARE(causeCell(app, 0, 5), "✗ rejected: <b>typo");
        QCOMPARE(causeCell(app, 1, 5), "✓ accepted");
        QCOMPARE(causeCell(app, 0, 5, Qt::ForegroundRole), gui::colours().bad);
        QCOMPARE(causeCell(app, 1, 5, Qt::ForegroundRole), gui::colours().good);
        QVERIFY(app.find<QWidget>("changes-save")->parentWidget()->parentWidget()->minimumSizeHint().width() <
                960);

        app.clickRow(app.find<QTableView>("changes-causes"), 0);
        app.press("R");
        app.press("End");
        app.type(" of mine");
        app.press("Return");
        QCOMPARE(causeCell(app, 0, 5), "✗ rejected: <b>typo of mine");
        VERIFY_CONTAINS(app.text("changes-listed"), "Rejected: <b>typo of mine");
        app.press("Ctrl+Z");
        QCOMPARE(causeCell(app, 0, 5), "✗ rejected: <b>typo");
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("g.jsonl").substr(0, goldens(3, 3, 3).size()), goldens(3, 3, 3));
        QCOMPARE(app.text("changes-progress"), "1 rejected.");
    }

    void aCommentThatCannotBeSavedStaysInItsDialog() {
        WindowDriver app;
        showChanges(app, goldens(3, 3, 3));
        app.files.write("g.cascade-notes", "{");
        app.press("R");
        app.type("why");
        app.press("Return");
        VERIFY_CONTAINS(app.text("reject-failure"), "g.cascade-notes");
        QCOMPARE(app.find<QLineEdit>("reject-comment")->text(), "why");
        QCOMPARE(causeCell(app, 0, 5), "");
    }

    void oneHandIsAcceptedAloneAndAnUnexplainedCauseIsNotCarriedOver() {
        WindowDriver app;
        showChanges(app, goldens(3, 7, 3));
        VERIFY_CONTAINS(causeCell(app, 0, 0).toString().toStdString(), "not explained");
        app.press("A");
        app.rightClickRow(app.find<QTableView>("changes-hands"), 1);
        app.choose("Accept This Hand Only");
        QCOMPARE(app.files.read("g.jsonl"), goldens(3, 7, 3));
        app.click("changes-confirm");
        QCOMPARE(app.files.read("g.jsonl"), goldens(3, 4, 3));
        VERIFY_CONTAINS(app.text("changes-news"), "No longer accepted");
        QCOMPARE(app.text("changes-progress"), "1 to decide.");
    }

    void aFileThatChangedMeanwhileIsLeftAloneAndClosingAsks() {
        WindowDriver app;
        showChanges(app, goldens(0, 4, 4));
        app.press("A");
        const std::string edited = goldenLine("unseen", false, 3) + goldens(0, 4, 4);
        app.files.write("g.jsonl", edited);
        // Before the watch can notice.
        app.find<QAbstractButton>("changes-save")->click();
        app.settle();
        QCOMPARE(app.files.read("g.jsonl"), edited);
        VERIFY_CONTAINS(app.text("changes-news"), "No golden was written.");
        QCOMPARE(app.text("changes-headline"), "5 hands: 0 changed, 1 without a golden, 4 the same.");
        QCOMPARE(causeCell(app, 0, 5), "✓ accepted");

        answerClosing(app, QMessageBox::Cancel);
        QVERIFY(!app.window().close());
        answerClosing(app, QMessageBox::Save);
        app.window().close();
        app.waitUntil([&] { return !app.window().isVisible(); });
        VERIFY_CONTAINS(app.files.cascade({"bless", "g.jsonl", "--rules", "rules.json", "--dry-run"}).out,
                        "0 hands from the resolver; 5 agree already");
    }

    void whatIsStaleUnaskedOrUnreadableIsNotGreen() {
        WindowDriver app;
        showChanges(app, goldens(4, 4, 4));
        QCOMPARE(app.text("changes-verdict"), "The goldens follow the steps and the rules.");
        app.files.write("rules.json", "{");
        app.waitUntil([&] { return app.session().watch().state() == gui::WatchSession::State::NotChecked; });
        QCOMPARE(app.text("changes-verdict"), "A file has changed since this comparison.");
        showChanges(app, goldens(4, 4, 4));
        app.open({app.files.write("cascade.json", R"({"rules": "rules.json", "resolver": "true"})")});
        app.find<QDialog>("resolver-approval")->reject();
        QCOMPARE(app.text("changes-verdict"), "The resolver is not allowed to run yet.");
        showChanges(app, goldens(4, 4, 4) + "{\"spec\": 1}\n");
        QCOMPARE(app.text("changes-verdict"), "No change in 4 hands, but not all was compared.");
    }

    void aBatchRunIsNeverRewritten() {
        WindowDriver app;
        const std::string batch = goldenLine("x", true, 0);
        showChanges(app, batch);
        QCOMPARE(app.text("changes-verdict"), "There are no goldens yet.");
        app.click("changes-make");
        for (const auto& [file, refusal] :
             {std::pair("g.jsonl", "among the open hands"), {"other.jsonl", "holds no golden"}}) {
            app.files.write("other.jsonl", batch);
            app.find<QLineEdit>("goldens-path")->setText(app.files.path(file));
            app.click("goldens-make");
            VERIFY_CONTAINS(app.text("goldens-message"), refusal);
            QCOMPARE(app.files.read(file), batch);
        }
        app.press("Escape");

        app.open({app.files.write("own.jsonl", goldens(3, 3, 3)), app.files.path("g.jsonl")});
        QCOMPARE(app.text("changes-headline"), "4 hands: 3 changed, 1 the same. 1 cause.");
        VERIFY_CONTAINS(app.text("changes-detail"), "1 file without any was left out.");

        app.open({app.files.path("g.jsonl")});
        app.trigger("make-goldens");
        app.click("goldens-make");
        VERIFY_CONTAINS(app.text("changes-news"), "Wrote 1 golden from the resolver to goldens.jsonl.");
        QCOMPARE(app.text("changes-verdict"), "The goldens follow the steps and the rules.");
        QCOMPARE(app.files.read("g.jsonl"), batch);
    }

    void missingGoldensAreAddedAndUnusedOnesPruned() {
        WindowDriver app;
        const std::vector<Hand> hands = dealtHands(7);
        app.openHands({hands.begin(), hands.begin() + 5}, "old.jsonl");
        app.trigger("make-goldens");
        app.click("goldens-make");
        VERIFY_CONTAINS(app.text("changes-verdict-detail"), "Compared golden against harness.");

        app.openHands({hands.begin() + 3, hands.end()}, "new.jsonl");
        const std::string run = app.files.read("new.jsonl");
        QCOMPARE(app.text("changes-headline"),
                 "4 hands: 0 changed, 2 without a golden, 2 the same. 3 goldens have no hand.");
        app.click("changes-accept");
        app.click("changes-save");
        QCOMPARE(app.text("changes-verdict"), "No change in 4 hands, but not all was compared.");
        app.click("changes-prune");
        QCOMPARE(linesOf(app, "goldens.jsonl"), 7);
        app.click("changes-confirm");
        QCOMPARE(linesOf(app, "goldens.jsonl"), 4);
        QCOMPARE(app.text("changes-verdict"), "Nothing departs from the goldens.");
        QCOMPARE(app.files.read("new.jsonl"), run);
    }

    void aCauseLeadsToGoldensThatAreNotOpen() {
        WindowDriver app;
        app.session().hands().setFit(
            {.rulesPath = app.files.write("rules.json", magicianRules(4)).toStdString(),
             .goldenPaths = {app.files.write("g.jsonl", goldens(4, 3, 3)).toStdString()}});
        app.settle();
        QCOMPARE(app.text("see-changes-offer"), "See 2 Changed Goldens");
        app.click("see-changes-offer");
        QVERIFY(!app.find<QWidget>("see-changes-offer")->isVisible());
        app.press("Return");
        QCOMPARE(app.window().currentPage(), "hands");
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(app.handName(), "b");
    }

    void theSmallSetIsTheCommandLines() {
        WindowDriver app;
        app.openHands(dealtHands(40));
        app.trigger("make-goldens");
        app.click(app.find<QWidget>("goldens-few"), {8, 8});
        app.click("goldens-make");
        app.files.cascade({"bless", "hands.jsonl", "--from", "harness", "--smallest", "--out", "few.jsonl"});
        QCOMPARE(app.files.read("goldens.jsonl"), app.files.read("few.jsonl"));
        QVERIFY(linesOf(app, "goldens.jsonl") > 0 && linesOf(app, "goldens.jsonl") < 40);
    }
};

CASCADE_SUITE(ChangesTest)

} // namespace cascade::testing

#include "changes_test.moc"
