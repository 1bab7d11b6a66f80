#include "app/widgets/runs/score_histogram.h"
#include "app/widgets/runs/score_scatter.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/golden_files.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QHeaderView>
#include <QJsonArray>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QToolTip>

namespace cascade::testing {

class RunsTest : public QObject {
    Q_OBJECT

    static QString column(WindowDriver& app, QTableView* table, int column) {
        QStringList cells;
        app.waitUntil([&] {
            cells.clear();
            for (int row = 0; row < table->model()->rowCount(); ++row) {
                cells << table->model()->index(row, column).data().toString();
            }
            return !cells.contains("…") && !cells.contains("");
        });
        return cells.join(' ');
    }

private slots:
    void comparedHandsSortAndKeepTheirOtherSide() {
        WindowDriver app;
        app.open({app.files.write("a.jsonl", goldenLine("m", true, 3) + goldenLine("z", true, 3) +
                                                 goldenLine("b", true, 3) + goldenLine("c", true, 3) +
                                                 goldenLine("gone", false, 3))});
        app.chooseInNextDialog(
            app.files.write("b.jsonl", goldenLine("m", true, 4) + goldenLine("z", true, 1) +
                                           goldenLine("b", true, 38) + goldenLine("c", true, 4)));
        app.trigger("compare-run");
        QVERIFY(!app.find<QWidget>("changes-accept")->isVisible());
        auto* causes = app.find<QTableView>("changes-causes");
        app.clickTitle(causes->horizontalHeader(), 1);
        QCOMPARE(column(app, causes, 1), "1 4");
        // 29 chips each, by 1, -2, 35 and 1 more mult, on 145.
        QCOMPARE(causes->model()->index(1, 4).data(), "+253.8 (+175.0%)");
        app.rightClickRow(causes, 1);
        app.choose("List on the Hands Page");
        QCOMPARE(app.session().list().size(), 4);
        QCOMPARE(app.handName(), "m");
        const Lane& other = app.cursor().timeline().lanes.back();
        QCOMPARE(other.name, "B: b.jsonl");
        QCOMPARE(scoreOf(other.track), 29 * 6);

        app.trigger("page-changes");
        auto* histogram = app.find<gui::ScoreHistogram>("changes-histogram");
        app.click(histogram, histogram->columnOf(1).center());
        auto* hands = app.find<QTableView>("changes-hands");
        const QAbstractItemModelTester tester(hands->model());
        app.clickTitle(hands->horizontalHeader(), 3);
        QCOMPARE(column(app, hands, 3), "-58 (-40.0%) +29 (+20.0%) +29 (+20.0%) +1,015 (+700%)");
        app.press("Shift+F10");
        app.choose("Sort By");
        app.choose("Hand");
        QCOMPARE(column(app, hands, 0), "b c m z");
        QCOMPARE(hands->currentIndex().row(), 2);
        for (const auto& [order, names] : {std::pair("Original Order", "m z b c"), {"Hand", "b c m z"}}) {
            app.press("Shift+F10");
            app.choose("Sort By");
            app.choose(order);
            QCOMPARE(column(app, hands, 0), names);
        }
        app.rightClickRow(hands, 3);
        app.choose("Explain");
        QCOMPARE(app.handName(), "z");
        VERIFY_CONTAINS(app.cursor().annotations().at("other-side").note, "Score 145 → 87");
    }

    void everyBarAndRowOfTheOverviewListsWhatItCounts() {
        WindowDriver app;
        app.files.cascade({"simulate", "--hands", "50", "--out", "run.jsonl"});
        app.open({app.files.path("run.jsonl")});
        const auto listedAfter = [&](const std::function<void()>& choose) {
            app.trigger("page-overview");
            choose();
            return app.window().currentPage() == "hands" ? app.session().list().size() : 0;
        };
        const QJsonObject stats = app.files.cascade({"stats", "run.jsonl", "--json"}).lines().at(0);
        const QJsonArray bands = stats["score"]["histogram"].toArray();
        auto* histogram = app.find<gui::ScoreHistogram>("overview-histogram");
        for (const int band : {0, 3}) {
            QCOMPARE(listedAfter([&] {
                         app.click(histogram, histogram->columnOf(static_cast<size_t>(band)).center());
                     }),
                     bands[band]["count"].toInt());
        }
        QCOMPARE(listedAfter([&] {
                     histogram->setFocus();
                     app.press("Right");
                     app.press("Return");
                 }),
                 bands[1]["count"].toInt());
        for (const auto& [name, counts] :
             {std::pair("overview-rates", 1), {"overview-effects", 2}, {"overview-effects", 3}}) {
            auto* table = app.find<QTableView>(name);
            app.trigger("page-overview");
            app.clickTitle(table->horizontalHeader(), counts);
            const int last = table->model()->rowCount() - 1;
            int before = 0;
            for (const int row : {last / 3, last / 2, last}) {
                const int count = table->model()->index(row, counts).data().toInt();
                QVERIFY(std::exchange(before, count) <= count);
                QCOMPARE(listedAfter([&, at = counts] { app.clickRow(table, row, at); }), count);
            }
        }
        auto* scores = app.find<QTableView>("overview-scores");
        QVERIFY(listedAfter([&] { app.clickRow(scores, scores->model()->rowCount() - 1); }) > 0);
        QCOMPARE(app.cursor().hand()->score(), stats["score"]["max"].toInteger());
    }

    void barsAreAsTallAsTheirShares() {
        ScoreDistribution scores;
        for (int hand = 0; hand < 100; ++hand) {
            scores.add(hand < 52 ? 0 : std::array{10, 20, 50, 100}[static_cast<size_t>(hand % 4)]);
        }
        gui::ScoreHistogram histogram;
        histogram.resize(500, 400);
        histogram.showRuns({{{}, scores}});
        QVERIFY(std::abs(histogram.barOf(0, 0).height() * 12 / 52 - histogram.barOf(0, 1).height()) <= 1);
        QVERIFY(histogram.rect().contains(histogram.barOf(0, 0)));
        QHelpEvent rest(QEvent::ToolTip, histogram.barOf(0, 0).center(), {});
        QApplication::sendEvent(&histogram, &rest);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "52 hands");
        QToolTip::hideText();
    }

    void aClickOnAChartListsThoseHands() {
        WindowDriver app;
        app.open({app.files.write("a.jsonl", goldenLine("small", true, 3) + goldenLine("<b>big", true, 3) +
                                                 goldenLine("gone", false, 3))});
        app.chooseInNextDialog(
            app.files.write("b.jsonl", goldenLine("<b>big", true, 38) + goldenLine("small", true, 4)));
        app.trigger("compare-run");
        QCOMPARE(app.text("changes-headline"), "3 hands: 2 changed, 1 removed. 2 causes.");
        QAbstractItemModel* hands = app.find<QTableView>("changes-hands")->model();
        const QAbstractItemModelTester handTester(hands);
        const QAbstractItemModelTester causeTester(app.find<QTableView>("changes-causes")->model());

        auto* scatter = app.find<gui::ScoreScatter>("changes-scatter");
        app.click(scatter, scatter->pointOf(29 * 5, 29 * 40).toPoint());
        QCOMPARE(hands->rowCount(), 1);
        QVERIFY(app.text("changes-hand").starts_with("<b>big — "));
        app.waitUntil([&] { return hands->index(0, 2).data() == "1,160"; });

        auto* histogram = app.find<gui::ScoreHistogram>("changes-histogram");
        QCOMPARE(histogram->bands().front().label(), "50–99");
        app.click(histogram, histogram->columnOf(0).center());
        QCOMPARE(app.text("changes-hand"), "gone — removed");
        app.press("Return");
        QCOMPARE(app.handName(), "gone");
    }

    void otherRulesShowWhoGainsAndSwappingWhoLoses() {
        WindowDriver app;
        app.useRules(magicianRules(3), "3.json");
        app.open({app.files.write("a.jsonl", goldenLine("a", true, 0) + goldenLine("b", false, 0))});
        app.chooseInNextDialog(app.files.write("4.json", magicianRules(4)));
        app.trigger("compare-rules");
        VERIFY_CONTAINS(app.text("changes-detail"),
                        "1 hand gains and 0 lose. The mean score goes from 101.5 to 116.0");
        app.click("changes-swap");
        VERIFY_CONTAINS(app.text("changes-detail"), "0 hands gain and 1 loses");
        app.files.write("4.json", magicianRules(3));
        app.waitUntil([&] { return app.text("changes-verdict") == "Nothing differs."; });

        // The choice comes back, but not in place of goldens.
        app.restart();
        app.session().hands().setFit({.rulesPath = app.files.path("3.json").toStdString()});
        app.open({app.files.path("a.jsonl")});
        app.press("Ctrl+4");
        VERIFY_CONTAINS(app.text("changes-verdict-detail"), "A is 4.json");
        app.open({app.files.write("g.jsonl", goldenLine("a", true, 5))});
        VERIFY_CONTAINS(app.text("changes-detail"), "Compared golden against resolver.");
    }

    void underAMapAndAResolverEachPageIsTheCommandLines() {
        WindowDriver app;
        const QString map = app.files.write("map.json", R"({"fields": {"trinkets": "arcana"}})");
        const auto answer = [&](bool holdsMagician) {
            const QStringList resolve{"resolve", "-", "--json", "--rules",
                                      app.files.write("game.json", magicianRules(4))};
            return QString::fromStdString(app.files.cascade(resolve, goldenLine("a", holdsMagician, 0)).out)
                .trimmed();
        };
        const QString resolver =
            QString("while read -r spec; do case $spec in *magician*) echo '%1';; *) echo '%2';; esac; done")
                .arg(answer(true), answer(false));
        const auto write = [&](const QString& name, const std::string& lines) {
            return app.files.write(
                name, QString::fromStdString(lines).replace("\"arcana\"", "\"trinkets\"").toStdString());
        };
        const QString a = write("a.jsonl", goldenLine("m", true, 3) + goldenLine("plain", false, 3));
        const QString b = write("b.jsonl", goldenLine("m", true, 5) + goldenLine("plain", false, 3));
        const QStringList fit{"--map", map, "--resolver", resolver};
        app.session().hands().setFit(
            {.mapPath = map.toStdString(), .resolverCommand = resolver.toStdString()});
        app.open({a});

        app.press("Ctrl+3");
        QCOMPARE(app.text("overview-headline"), "2 hands: 100.00% win, and the mean score is 101.5.");
        const QJsonObject stats = app.files.cascade(QStringList{"stats", a, "--json"} + fit).lines().at(0);
        QCOMPARE(stats["score"]["mean"].toDouble(), 101.5);

        app.chooseInNextDialog(b);
        app.trigger("compare-run");
        QCOMPARE(app.text("changes-headline"), "2 hands: 1 changed, 1 the same. 1 cause.");
        VERIFY_CONTAINS(app.files.cascade(QStringList{"diff", a, b} + fit).out, app.text("changes-headline"));

        // Goldens are written only into records that are in our names.
        for (const auto& [lines, status] :
             {std::pair(app.files.read("a.jsonl"), 2), {goldenLine("m", true, 3), 0}}) {
            QCOMPARE(
                app.files.cascade(QStringList{"bless", app.files.write("copy.jsonl", lines)} + fit).status,
                status);
            app.open({app.files.write(QString("g%1.jsonl").arg(status), lines)});
            app.click("changes-side");
            app.choose("Goldens against the Resolver");
            VERIFY_CONTAINS(app.text("changes-scores"), "Score 145 → 174");
            app.press("A");
            app.press("Ctrl+S");
            QCOMPARE(app.files.read(QString("g%1.jsonl").arg(status)), app.files.read("copy.jsonl"));
            if (status != 0) {
                VERIFY_CONTAINS(app.text("changes-news"), "Error: ");
            }
        }
    }

    void aPageThatStartsAgainForMoreHandsDoesNotSayThatItWasStopped() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        for (const QString page : {"overview", "charms"}) {
            app.trigger("page-" + page);
            // As when a recording brings two hands in quick succession.
            emit app.session().hands().loaded();
            emit app.session().hands().loaded();
            QVERIFY(app.text(page + "-headline").ends_with("…"));
        }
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
