#include "app/itemmodels/hand_list_model.h"
#include "app/session/what_if/what_if.h"
#include "app/widgets/run_strip/run_strip.h"
#include "tests/app/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>

namespace cascade::testing {

class RunStripTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view rules =
        R"({"name": "mine", "learned": true, "archetypes": {"stand": {"chips": 10, "mult": 2}, "pair": {"mult": 3}},)"
        R"("arcana": {"streak": {"chips": 5}, "moon": {"mult": 1}}, "laws": {)"
        R"("streak": {"$self.counter": {"starts": 0, "moves": [{"when": {"$outcome": ["win"]}, "gains": 1}, {"becomes": 0}]}},)"
        R"("$hand": {"archetype": {"moves": [{"when": {"sameRank": {"min": 2}}, "is": "pair"}, {"is": "stand"}]}}}})";

    /// Named as in "a3". Its gold is twice its number.
    static QString hand(const QString& run, int number, const QString& outcome, int streak,
                        const QString& otherCharms = {}) {
        return QString(R"({"id": "%1%2", "meta": {"run": "%1", "hand": %2}, "spec": {"cards": ["KS", "9H"], )"
                       R"("archetype": "stand", "outcome": "%3", "gold": %4, "suit": "<b>%3", )"
                       R"("arcana": [{"id": "streak", "counter": %5}%6]}})")
                   .arg(run, QString::number(number), outcome, QString::number(2 * number),
                        QString::number(streak), otherCharms) +
               "\n";
    }

    static void open(WindowDriver& app, const QString& hands) {
        app.useRules(rules);
        app.open({app.files.write("run.jsonl", hands.toStdString())});
    }

    /// Two runs shuffled together. In "a" the loss of hand 3 does not reset the streak, and 5 and 6 are
    /// missing.
    static void openTwoRuns(WindowDriver& app) {
        open(app, hand("a", 3, "loss", 2, R"(, "moon")") + hand("b", 2, "win", 1) +
                      R"({"id": "alone", "spec": {"cards": ["KS", "9H"], "archetype": "stand", "gold": 1}})" +
                      "\n" + hand("a", 7, "win", 9) + hand("a", 1, "win", 0) + hand("a", 4, "win", 2) +
                      hand("b", 1, "win", 0) + hand("a", 2, "win", 1));
    }

    static gui::RunStrip& strip(WindowDriver& app) {
        return *static_cast<gui::RunStrip*>(app.find<QWidget>("run-strip"));
    }
    static std::string spoken(WindowDriver& app) { return strip(app).accessibleDescription().toStdString(); }

    static QStringList rowsOf(WindowDriver& app, const QString& view, const QList<int>& columns) {
        const QAbstractItemModel* model = app.find<QAbstractItemView>(view)->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            QStringList cells;
            for (const int column : columns) {
                cells << model->index(row, column).data().toString();
            }
            rows << cells.join('|');
        }
        return rows;
    }

private slots:
    void theStripPutsAShuffledRunInOrderAndLeadsToItsHands() {
        WindowDriver app;
        openTwoRuns(app);
        QCOMPARE(app.handName(), "a4");
        QCOMPARE(app.text("run-headline"), "1 hand of 5 breaks a law, with 1 gap, in run a");
        QCOMPARE(spoken(app),
                 "Hand 4: a win, score 68\n"
                 "≠ The streak's counter stayed at 2 after a loss, and should have gone to 0\nLeft: moon");
        app.click(strip(app).viewport(), strip(app).placeOf(2));
        QCOMPARE(spoken(app),
                 "Hand 3: a loss, score 0\nstreak.counter 1 → 2 (gains 1 after a win)\nArrived: moon");
        app.press("Alt+R");
        for (const auto& [key, name] :
             {std::pair("Left", "a2"), {"Home", "a1"}, {"Left", "a1"}, {"End", "a7"}}) {
            app.press(key);
            QCOMPARE(app.handName(), name);
        }
        QCOMPARE(app.session().currentRun().hand()->missingBefore, uint64_t{2});
        app.press("Alt+L");
        app.press("Ctrl+Left");
        QCOMPARE(app.handName(), "a4");

        app.clickRow(app.find<QAbstractItemView>("hand-list"), 1);
        QCOMPARE(app.text("run-headline"), "2 hands, in run b");
        app.press("J");
        QVERIFY(!strip(app).isVisible());
        app.press("J");
        QVERIFY(strip(app).isVisible());
        app.session().hands().reload();
        app.settle();
        VERIFY_CONTAINS(spoken(app), "Hand 7");
    }

    void theBrokenCounterIsChartedUntilAnotherIsPicked() {
        WindowDriver app;
        openTwoRuns(app);
        auto* counters = app.find<QComboBox>("run-counter");
        QCOMPARE(counters->currentText(), "streak.counter  ≠");
        QCOMPARE(counters->count(), 4);
        app.press("Alt+N");
        QVERIFY(counters->view()->isVisible());
        counters->hidePopup();
        app.press("Down");
        app.press("Ctrl+Left");
        VERIFY_CONTAINS(spoken(app), "gold 4 → 6 (no law)");
        app.press("Down");
        VERIFY_CONTAINS(spoken(app), "<b>loss");
        const int withChart = strip(app).height();
        app.press("Home");
        QVERIFY(strip(app).height() < withChart);
    }

    void theStatePaneSaysWhatChangedAndByWhichLaw() {
        WindowDriver app;
        openTwoRuns(app);
        app.press("Alt+S");
        const QAbstractItemModelTester tester(app.find<QAbstractItemView>("run-state")->model());
        const auto rows = [&] { return rowsOf(app, "run-state", {0, 1, 2}); };
        QCOMPARE(app.text("run-state-since"), "Since hand 3, a loss: 2 values changed, and 1 law is broken.");
        VERIFY_CONTAINS(rows()[0].toStdString(), "streak.counter|2|≠ should be 0: ");
        QCOMPARE(rows()[1], "gold|6 → 8|no law");
        app.trigger("previous-in-run");
        QCOMPARE(rows()[0], "streak.counter|1 → 2|gains 1 after a win");
        app.clickRow(app.find<QAbstractItemView>("run-state"), 0, 1);
        app.type("7");
        app.press("Return");
        QCOMPARE(rows()[0], "streak.counter|7|what if");
        app.clickRow(app.find<QAbstractItemView>("hand-list"), 3);
        QCOMPARE(app.text("run-state-since"), "Hand 6 of this run is missing, so what changed is not known.");
        QCOMPARE(rows()[0], "streak.counter|9|");
    }

    void aRepeatedHandOrASecondCopyAccusesNobody() {
        WindowDriver app;
        open(app, hand("a", 1, "win", 0) + hand("a", 2, "win", 5) + hand("a", 2, "win", 1) +
                      hand("a", 3, "win", 2) + hand("a", 4, "win", 8, R"(, {"id": "streak", "counter": 0})"));
        QCOMPARE(app.text("run-headline"), "5 hands, in run a");
        app.press("Ctrl+Right");
        VERIFY_CONTAINS(spoken(app), "Another hand has this number");
        app.press("Alt+R");
        app.press("End");
        VERIFY_CONTAINS(spoken(app), "Arrived: streak");
        QCOMPARE(rowsOf(app, "run-state", {1, 2}).mid(0, 2), QStringList({"2 → 8|not checked here", "0|"}));
    }

    void onlyAPartOfALongRunIsRead() {
        WindowDriver app;
        QString hands;
        for (int number = 1; number <= 400; ++number) {
            hands += hand("a", number, "loss", 0);
        }
        open(app, hands);
        QCOMPARE(app.text("run-headline"), "151 hands, in this part of run a, which has 400 hands");
        app.press("Alt+R");
        for (const char* name : {"a151", "a301", "a400"}) {
            app.press("End");
            QCOMPARE(app.handName(), name);
        }
        QVERIFY(strip(app).viewport()->rect().contains(
            strip(app).placeOf(app.session().currentRun().position())));
    }

    void theListGroupsByRunAndFiltersOnItsState() {
        WindowDriver app;
        openTwoRuns(app);
        const auto names = [&] {
            return rowsOf(app, "hand-list", {gui::HandListModel::NameColumn}).join(' ');
        };
        app.trigger("column-run");
        QCOMPARE(names(), "a1 a2 a3 a4 a7 b1 b2 alone");
        QVERIFY(!app.session().list().startsGroup(4) && app.session().list().startsGroup(5));
        app.trigger("sort-by-score");
        QCOMPARE(names(), "a3 a7 a1 a4 a2 b2 b1 alone");
        app.trigger("sort-by-position");
        app.press("Ctrl+F");
        app.type("stre");
        app.press("Tab");
        app.type("0");
        app.press("Return");
        QCOMPARE(app.find<QLineEdit>("filter")->text(), "streak.counter>0");
        QCOMPARE(names(), "a2 a3 a4 a7 b2");
    }

    void aHandWithNoWrongEventIsFoundExplainedAndTriaged() {
        WindowDriver app;
        openTwoRuns(app);
        QCOMPARE(rowsOf(app, "hand-list", {0})[5], "engine");
        VERIFY_CONTAINS(app.text("verdict"), "The engine gave the resolver a wrong spec");
        VERIFY_CONTAINS(app.text("verdict-notes"), "the streak's counter");
        VERIFY_CONTAINS(app.text("why"), "Its law: gains 1 after a win");
        for (const auto& [away, back] : {std::pair("K", "F8"), {"J", "Shift+F8"}}) {
            app.press(away);
            app.press(back);
            QCOMPARE(app.handName(), "a4");
            QCOMPARE(app.cursor().row(), std::ssize(app.cursor().timeline().rows) - 1);
        }
        app.press("Alt+U");
        VERIFY_CONTAINS(app.text("summary"), "1 in the engine");
        app.trigger("shrink");
        VERIFY_CONTAINS(app.text("complaint"), "cannot be shrunk");
        app.press("Ctrl+2");
        VERIFY_CONTAINS(app.text("triage-breaches"), "stayed at 2 after a loss");
        QVERIFY(!app.find<QWidget>("triage-shrink")->isVisible());
    }

    void aWhatIfGetsItsArchetypeFromTheLaw() {
        WindowDriver app;
        openTwoRuns(app);
        app.press("Ctrl+E");
        app.type("KD");
        app.press("Return");
        VERIFY_CONTAINS(app.text("verdict-notes"), "These cards make the archetype pair.");
        QVERIFY(rowsOf(app, "what-if-parts", {1}).contains("→ pair"));
    }

    void aCardGivesItsLawsAndEditingAndLearningKeepThem() {
        WindowDriver app;
        openTwoRuns(app);
        app.files.cascade({"bless", "run.jsonl", "--rules", "rules.json"});
        app.open({app.files.path("run.jsonl")});
        app.window().action("show-charm")->setData("streak");
        app.trigger("show-charm");
        VERIFY_CONTAINS(app.text("charms-headline"), "The engine breaks the laws of 1 effect.");
        const std::string laws = app.text("charm-laws");
        VERIFY_CONTAINS(laws, "Between hands, its counter gains 1 after a win");
        app.click("charms-laws");
        VERIFY_CONTAINS(app.text("ruleset-laws"), "otherwise stand");
        app.press("Escape");

        app.find<QWidget>("rule-0-chips")->setFocus();
        app.press("Up");
        app.click("charms-save");
        QCOMPARE(app.text("charm-rule"), "+6 chips");
        QCOMPARE(app.text("charm-laws"), laws);
        app.click("charms-learn");
        app.chooseInNextDialog(app.files.path("again.json"));
        app.click("charms-save");
        VERIFY_CONTAINS(app.files.read("again.json"), "$self.counter");
        QCOMPARE(app.text("charm-laws"), laws);

        app.click("charm-broke-its-law");
        QCOMPARE(app.session().list().size(), 1);
        QCOMPARE(app.handName(), "a4");
    }
};

CASCADE_SUITE(RunStripTest)

} // namespace cascade::testing

#include "run_strip_test.moc"
