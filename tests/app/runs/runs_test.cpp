#include "app/widgets/runs/score_histogram.h"
#include "app/widgets/runs/score_scatter.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/golden_files.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace cascade::testing {

class RunsTest : public QObject {
    Q_OBJECT
private slots:
    void aClickOnAChartListsThoseHands() {
        WindowDriver app;
        app.open({app.files.write("a.jsonl", goldenLine("small", true, 3) + goldenLine("<b>big", true, 3) +
                                                 goldenLine("gone", false, 3))});
        app.chooseInNextDialog(
            app.files.write("b.jsonl", goldenLine("<b>big", true, 38) + goldenLine("small", true, 4)));
        app.trigger("compare-run");
        QCOMPARE(app.text("compare-headline"), "3 hands: 2 changed in 2 groups, 1 removed.");
        QAbstractItemModel* hands = app.find<QTableView>("compare-hands")->model();
        const QAbstractItemModelTester handTester(hands);
        const QAbstractItemModelTester groupTester(app.find<QTableView>("compare-groups")->model());

        auto* scatter = app.find<gui::ScoreScatter>("compare-scatter");
        app.click(scatter, scatter->pointOf(29 * 5, 29 * 40).toPoint());
        QCOMPARE(hands->rowCount(), 1);
        QCOMPARE(app.text("compare-hand"), "<b>big — the magician: +3 mult against +38");
        app.waitUntil([&] { return hands->index(0, 2).data() == "1,160"; });

        auto* histogram = app.find<gui::ScoreHistogram>("compare-histogram");
        QCOMPARE(histogram->bands().front().label(), "50–99");
        app.click(histogram, histogram->columnOf(0).center());
        QCOMPARE(app.text("compare-hand"), "gone — removed");
        app.press("Return");
        QCOMPARE(app.handName(), "gone");
    }

    void otherRulesShowWhoGainsAndSwappingWhoLoses() {
        WindowDriver app;
        app.session().hands().setFit(
            {.rulesPath = app.files.write("3.json", magicianRules(3)).toStdString()});
        app.open({app.files.write("a.jsonl", goldenLine("a", true, 0) + goldenLine("b", false, 0))});
        app.chooseInNextDialog(app.files.write("4.json", magicianRules(4)));
        app.trigger("compare-rules");
        VERIFY_CONTAINS(app.text("compare-detail"),
                        "1 hand gains and 0 lose. The mean score goes from 101.5 to 116.0");
        app.click(app.find<QWidget>("compare-swap"));
        VERIFY_CONTAINS(app.text("compare-detail"), "0 hands gain and 1 loses");
    }

    void theOverviewFollowsTheOpenHands() {
        WindowDriver app;
        app.open({app.files.write("a.jsonl", goldenLine("a", true, 3) + goldenLine("b", false, 3))});
        app.trigger("page-overview");
        QCOMPARE(app.text("overview-headline"), "2 hands: 100.00% win, and the mean score is 101.5.");
        app.open({app.files.write("b.jsonl", goldenLine("b", false, 3))});
        QCOMPARE(app.text("overview-headline"), "1 hand: 100.00% win, and the mean score is 58.0.");
    }

    void aCancelledSimulationSavesNothingAndAFinishedOneIsTheCommands() {
        WindowDriver app;
        app.trigger("simulate");
        app.find<QLineEdit>("simulate-out")->setText(app.files.path("run.jsonl"));
        app.find<QSpinBox>("simulate-hands")->setValue(2'000'000'000);
        app.find<QPushButton>("simulate-start")->click();
        app.find<QDialog>("simulate-dialog")->reject();
        app.settle();
        VERIFY_CONTAINS(app.text("simulate-message"), "Cancelled");
        QVERIFY(!QFile::exists(app.files.path("run.jsonl")));

        app.find<QSpinBox>("simulate-hands")->setValue(30);
        app.find<QPushButton>("simulate-start")->click();
        app.settle();
        VERIFY_CONTAINS(app.text("overview-headline"), "30 hands: ");
        QCOMPARE(app.files.read("run.jsonl"),
                 app.files.cascade({"simulate", "--hands", "30", "--out", "-"}).out);
    }
};

CASCADE_SUITE(RunsTest)

} // namespace cascade::testing

#include "runs_test.moc"
