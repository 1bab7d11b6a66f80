#include "model/words/check_tally.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// In the worked example the foil gives +50 chips, the magician +4 mult and the tower ×2, and the score is
/// 3,497.
class OtherTextTest : public QObject {
    Q_OBJECT

    static constexpr size_t foil = 4;
    static constexpr size_t magician = 8;
    static constexpr size_t tower = 9;
    static constexpr size_t poly = 10;
    static constexpr size_t last = 11;

    /// "right", "wrong" or "not compared".
    static std::string outcomeFor(const Scene& scene, Field field) {
        const Verdict verdict = scene.judged().verdict;
        return verdict.status == Status::Diverged
                   ? "wrong"
                   : (verdict.compared[static_cast<size_t>(TrackId::Ui)].has(field) ? "right"
                                                                                    : "not compared");
    }
    static std::string popUp(size_t position, const std::string& text) {
        Scene scene;
        scene.ui->events[position].fields.add(Field::ShownLabel);
        scene.ui->beats[position].label = text;
        return outcomeFor(scene, Field::ShownLabel);
    }
    static std::string scoreText(const std::string& text, bool interrupted = false) {
        Scene scene;
        scene.ui->events[last].fields.add(Field::Interrupted);
        scene.ui->beats[last].interrupted = interrupted;
        scene.ui->beats[last].score = text;
        return outcomeFor(scene, Field::ShownScore);
    }
    static std::string preview(const std::string& text) {
        Scene scene;
        scene.ui->preview = text;
        return outcomeFor(scene, Field::Preview);
    }

private slots:
    void aNumberIsReadThroughItsLabel() {
        for (const char* form : {"Score: %1", "%1 pts", "$%1", "Punkte: %1!", "%1 Punkte", "得点 %1 点"}) {
            QCOMPARE(scoreText(QString(form).arg("3,497").toStdString()), "right");
            QCOMPARE(scoreText(QString(form).arg("999").toStdString()), "wrong");
        }
        QCOMPARE(scoreText("Score: 3.5K pts"), "right");
        QCOMPARE(scoreText("Score: -3,497"), "wrong");
        QCOMPARE(scoreText("Score: undefined"), "wrong");
        for (const char* text : {"3.5 thousand", "3,497 / 5,000", "Round 2: 999"}) {
            QCOMPARE(scoreText(text), "not compared");
        }
    }

    void aCounterThatWasStoppedCanOnlyBeOnItsWay() {
        QCOMPARE(scoreText("1,200", true), "not compared");
        QCOMPARE(scoreText("4,000", true), "not compared");
        QCOMPARE(scoreText("9,999", true), "wrong");
    }

    void aSkipDoesNotExcuseASecondScore() {
        Scene scene;
        scene.harness.reset();
        scene.settings = {};
        scene.ui->skipped = true;
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->events.push_back(scene.ui->events.back());
        scene.ui->beats.push_back(scene.ui->beats.back());
        scene.ui->beats.back().score = "999";
        QCOMPARE(scene.judged().verdict.status, Status::Diverged);
    }

    void aPopUpIsHeldToItsBeatsAmount() {
        for (const auto& [position, text] : {std::pair(foil, "+50"),
                                             {foil, "Foil: +50 Chips +0 Mult"},
                                             {magician, "+4 mult"},
                                             {tower, "x2"},
                                             {tower, "2× Mult"},
                                             {poly, "×1,5"}}) {
            QCOMPARE(popUp(position, text), "right");
        }
        for (const auto& [position, text] : {std::pair(foil, "+25"),
                                             {foil, "+50 Mult"},
                                             {foil, "+50 Chips +4 Mult"},
                                             {magician, "×4 Mult"},
                                             {tower, "+2 Mult"},
                                             {poly, "×2"}}) {
            QCOMPARE(popUp(position, text), "wrong");
        }
        for (const auto& [position, text] : {std::pair(foil, "Shiny!"),
                                             {foil, "Lucky 7"},
                                             {magician, "+3 gold"},
                                             {magician, "+$3"},
                                             {tower, "+100%"},
                                             {size_t{0}, "Again ×2"},
                                             {last, "+1"}}) {
            QCOMPARE(popUp(position, text), "not compared");
        }
    }

    void aPreviewIsHeldToTheScore() {
        QCOMPARE(preview("3,497"), "right");
        QCOMPARE(preview("~3.5K"), "right");
        QCOMPARE(preview("2,331"), "wrong");
        QCOMPARE(preview("2,000+"), "not compared");
        Scene scene;
        scene.ui->preview = "2,331";
        QCOMPARE(scene.sentence(),
                 R"(The UI is the odd one out: the preview said "2,331", but the hand scores 3,497.)");
        QVERIFY(layOut(scene.judged().lanes()).rows[last].hasCause);
    }

    void beatsLastTheirLengthDividedByTheSpeed() {
        Scene scene;
        std::ranges::for_each(scene.ui->beats, [](Beat& beat) { beat.atMs /= 2; });
        QCOMPARE(scene.blame(), "ui");
        scene.ui->speed = 2;
        QCOMPARE(scene.blame(), "agrees");
        scene.hold(last - 1, 100);
        QCOMPARE(scene.blame(), "ui");
        scene.ui->events[last - 1].fields.add(Field::Speed);
        scene.ui->beats[last - 1].speed = 4;
        QCOMPARE(scene.blame(), "agrees");
    }

    void aCounterThatWasNeverReadIsNamedAndNotCalledChecked() {
        Scene scene;
        std::ranges::for_each(scene.ui->beats, [](Beat& beat) { beat.mult = ""; });
        scene.ui->events[last].fields.remove(Field::ShownScore);
        VERIFY_CONTAINS(scene.sentence(), "The mult and score on screen were not compared.");
        CheckTally tally;
        tally.add(scene.judged());
        VERIFY_CONTAINS(tally.notChecked(scene.settings), "mult text");
        VERIFY_CONTAINS(tally.notChecked(scene.settings), "score text");
        const QString checked = QString::fromStdString(tally.coverage(scene.settings).front());
        QVERIFY(checked.contains("chips text") && !checked.contains("mult text") &&
                !checked.contains("score text"));
    }
};

CASCADE_SUITE(OtherTextTest)

} // namespace cascade::testing

#include "other_text_test.moc"
