#include "app/widgets/look/theme.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/golden_files.h"

#include <QMessageBox>
#include <QTableView>

namespace cascade::testing {

class ReviewTest : public QObject {
    Q_OBJECT

    static std::string goldens(int a, int b, int c) {
        return goldenLine("a", true, a) + goldenLine("plain", false, 3) + goldenLine("b", true, b) +
               goldenLine("c", true, c);
    }

    static void review(WindowDriver& app, const std::string& text) {
        app.session().hands().setFit(
            {.rulesPath = app.files.write("rules.json", magicianRules(4)).toStdString()});
        app.open({app.files.write("g.jsonl", text)});
        app.trigger("page-review");
    }

private slots:
    void oneKeyAcceptsTheGroupAndLeavesTheOddHand() {
        WindowDriver app;
        review(app, goldens(3, 7, 3));
        QCOMPARE(app.text("review-headline"), "4 hands: 3 changed in 2 groups, 1 the same.");
        QCOMPARE(app.text("review-hand"), "a — the magician: +3 mult → +4");
        app.press("Shift+A");
        QCOMPARE(app.text("review-hand"), "b — the magician: +7 mult → +4");
        QCOMPARE(app.files.read("g.jsonl"), goldens(3, 7, 3));
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("g.jsonl"), goldens(4, 7, 4));
        QCOMPARE(app.text("review-headline"), "4 hands: 1 changed in 1 group, 3 the same.");
    }

    void aCauseStandsOutFromItsEchoAndDecisionsAreMarked() {
        WindowDriver app;
        review(app, goldens(3, 3, 3));
        VERIFY_CONTAINS(app.text("review-scores"), "Score 145 → 174: +29 (+20.0%)");
        const QAbstractItemModel* timeline = app.find<QTableView>("review-timeline")->model();
        const auto mark = [&](int fromEnd) {
            return timeline->index(timeline->rowCount() - fromEnd, timeline->columnCount() - 1)
                .data()
                .toString()
                .left(1);
        };
        QCOMPARE(mark(3) + mark(2) + mark(1), "=≠~");
        auto* hands = app.find<QTableView>("review-hands");
        app.press("A");
        app.rightClickRow(hands, 2);
        app.choose("Reject");
        const auto decided = [&](int row, int role) { return hands->model()->index(row, 4).data(role); };
        QCOMPARE(decided(0, Qt::DisplayRole), "✓ accepted");
        QCOMPARE(decided(2, Qt::DisplayRole), "✗ rejected");
        QCOMPARE(decided(0, Qt::ForegroundRole), gui::colours().good);
        QCOMPARE(decided(2, Qt::ForegroundRole), gui::colours().bad);
        QVERIFY(!decided(1, Qt::BackgroundRole).isValid());
        QVERIFY(app.find<QWidget>("review-save")->parentWidget()->parentWidget()->minimumSizeHint().width() <
                960);
    }

    void theNextHandIsTheNextOneListed() {
        WindowDriver app;
        review(app, goldenLine("b", true, 3) + goldenLine("a", true, 3) + goldenLine("c", true, 3));
        app.press("Shift+F10");
        app.choose("Sort By");
        app.choose("Hand");
        app.press("A");
        VERIFY_CONTAINS(app.text("review-hand"), "c — ");
    }

    void aHandWithoutAGoldenHasNotChanged() {
        WindowDriver app;
        review(app, goldenLine("a", true, 0) + goldenLine("b", true, 0));
        QCOMPARE(app.text("review-headline"), "No open hand has a golden.");
        QVERIFY(!app.find<QWidget>("review-hands")->isVisible());
        app.click(app.find<QWidget>("review-propose"));
        app.press("A");
        app.press("Ctrl+S");
        QCOMPARE(app.text("review-headline"), "2 hands: 1 without a golden and 1 the same.");
    }

    void rejectedSkippedAndUndoneHandsAreNotWritten() {
        WindowDriver app;
        review(app, goldens(3, 3, 3));
        for (const char* key : {"R", "A", "A", "U", "S"}) {
            app.press(key);
        }
        VERIFY_CONTAINS(app.text("review-detail"), "1 accepted, 1 rejected, 1 skipped.");
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("g.jsonl"), goldens(3, 4, 3));
    }

    void aFileThatChangedMeanwhileIsLeftAloneAndClosingAsks() {
        WindowDriver app;
        review(app, goldens(3, 3, 3));
        app.press("A");
        const std::string edited = goldenLine("unseen", true, 9) + goldens(3, 3, 3);
        app.files.write("g.jsonl", edited);
        app.press("Ctrl+S");
        QCOMPARE(app.files.read("g.jsonl"), edited);

        app.onNextDialog([](QWidget* box) { qobject_cast<QMessageBox*>(box)->reject(); });
        QVERIFY(!app.window().close());
        app.click(app.find<QWidget>("review-discard"));
        VERIFY_CONTAINS(app.text("review-headline"), "5 hands: 4 changed in 2 groups");
    }
};

CASCADE_SUITE(ReviewTest)

} // namespace cascade::testing

#include "review_test.moc"
