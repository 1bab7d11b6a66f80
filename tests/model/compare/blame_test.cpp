#include "model/causes/one_hand/diagnosis.h"
#include "model/verdict/timeline.h"
#include "model/words/check_tally.h"
#include "model/words/verdict_words.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// With a magician of 3 the worked example scores 111 × (6.5 + 3) × 2 × 1.5 = 3163.5, so 3,164.
class BlameTest : public QObject {
    Q_OBJECT

    /// Its UI was skipped and tells no amount, so the reference has no score.
    static Evaluation skippedHand(std::string_view tracks, std::string_view lastBeat = "") {
        return evaluate(
            handFrom(fmt::format(
                R"({{"spec": {{"cards": ["AS", "KS"], "archetype": "s", "arcana": ["a"]}}, {}, "ui": {{"skipped": true,
                "events": [{{"type": "PipScore"}}, {{"type": "FinalScore"{}}}]}}}})",
                tracks, lastBeat)),
            {});
    }

private slots:
    void threeFaultlessTracksAgree() {
        Scene scene;
        scene.golden = scene.harness;
        QCOMPARE(scene.sentence(), "The golden, the harness and the UI agree with the resolver.");
    }

    void aUiThatDiffersFromTheHarnessIsBlamed() {
        Scene scene;
        scene.ui->beats[9].mult = "×10.5";
        QCOMPARE(scene.blame(), "ui");
        QCOMPARE(scene.sentence(),
                 "The UI is the odd one out: mult read \"×10.5\" after the tower's ×mult, not 21.");
    }

    void anEngineMomentThatNoTrackTagsMayBeTheScoringsFault() {
        Scene scene;
        scene.play(scene.scoredAs([](HandSpec& spec) { spec.engineMomentMinChips = 1000; }));
        scene.ui->voiceRecorded = true;
        for (Track* track : {&*scene.harness, &*scene.ui}) {
            for (RecordedEvent& event : track->events) {
                event.fields.remove(Field::EngineMoment);
            }
        }
        QCOMPARE(scene.blame(), "game");
        // With the hold, the screen knew of the moment, and only its line is missing.
        scene.hold(9, 1000);
        QCOMPARE(scene.blame(), "ui");
    }

    void aFaithfulUiIsNoSecondWitnessAgainstTheResolver() {
        Scene scene;
        scene.play(trackWithMagician(3));
        QCOMPARE(scene.blame(), "harness");
        QCOMPARE(scene.sentence(), "The harness is the odd one out: the magician gave 3 mult, not 4. The UI "
                                   "showed the harness faithfully.");
        QCOMPARE(scene.causes(TrackId::Ui, TrackId::Resolver), "");
        scene.golden = healthyHarness(scene.spec);
        QCOMPARE(scene.blame(), "harness");
    }

    void aStaleGoldenIsBlamedWithOrWithoutAHarness() {
        Scene scene;
        scene.golden = Track{.score = 3164};
        QCOMPARE(scene.sentence(), "The golden is the odd one out: the score was 3,164, not 3,497.");
        scene.harness = scene.ui = std::nullopt;
        QCOMPARE(scene.blame(), "golden");
    }

    void aGoldenAndHarnessThatSideTogetherBlameOurRules() {
        Scene scene;
        scene.play(trackWithMagician(3));
        for (const Track& golden : {trackWithMagician(3), Track{.score = 3164}}) {
            scene.golden = golden;
            QCOMPARE(scene.blame(), "resolver");
            VERIFY_CONTAINS(scene.sentence(), "our rules are probably off");
        }
    }

    void tracksThatAreEachWrongInTheirOwnWayAreAllBlamed() {
        Scene scene;
        scene.play(trackWithMagician(3));
        scene.golden = Track{.score = 1};
        QCOMPARE(scene.blame(), "harness, golden");
        scene.hold(0, 100);
        QCOMPARE(scene.blame(), "ui, harness, golden");
        VERIFY_CONTAINS(scene.sentence(), "The UI has an error of its own");
        QVERIFY(scene.sentence().find("faithfully") == std::string::npos);
    }

    void wrongNumbersOnScreenAloneBlameTheGame() {
        Scene scene;
        scene.play(trackWithMagician(3));
        scene.harness.reset();
        QCOMPARE(scene.blame(), "game");
        VERIFY_CONTAINS(scene.sentence(), "in a layer that the recording cannot tell");
        scene.ui = Track{.score = 3164};
        QCOMPARE(scene.blame(), "game");
    }

    void theRightEventsPresentedWronglyBlameTheUiEvenAlone() {
        Scene scene;
        scene.harness.reset();
        scene.hold(2, 100);
        QCOMPARE(scene.blame(), "ui");
        scene.hold(2, 400);
        scene.ui->beats[4].chips = scene.ui->beats[3].chips;
        QCOMPARE(scene.blame(), "ui");
    }

    void nothingToCompareIsUncheckedNeverAgreement() {
        Scene scene;
        scene.harness = scene.ui = std::nullopt;
        QCOMPARE(scene.sentence(),
                 "Unchecked: nothing was recorded to compare with the resolver, which scores 3,497.");
        for (const Track& empty :
             {Track{}, Track{.hasEvents = true, .unfinished = true}, Track{.slowMode = true}}) {
            scene.ui = empty;
            QCOMPARE(scene.blame(), "unchecked");
        }
    }

    void anEmptyListOfEventsIsAClaim() {
        Scene scene;
        scene.play({.hasEvents = true});
        QCOMPARE(scene.blame(), "harness");
        scene.spec.outcome = Outcome::Loss;
        scene.settings = settingsWith(R"({"conventions": {"nonScoring": "noEvents"}})");
        QCOMPARE(scene.blame(), "agrees");
    }

    void scoresThatDifferDivergeThoughTheReferenceHasNone() {
        const Evaluation judged = skippedHand(R"("golden": {"score": 5}, "harness": {"score": 3})");
        QCOMPARE(blameList(judged.verdict.undecided), "harness, golden");
        QCOMPARE(sentenceOf(judged), "The harness and the golden differ in what the resolver leaves open, so "
                                     "nothing tells which is right. In the harness, the score was 3, not 5.");
        QVERIFY(layOut(judged.lanes()).firstDivergence());
        QVERIFY(diagnose(judged).at(0).fits.empty());

        const Evaluation shown = skippedHand(R"("golden": {"score": 5})", R"(, "shown": {"score": "3"})");
        QCOMPARE(blameList(shown.verdict.undecided), "ui, golden");
        VERIFY_CONTAINS(sentenceOf(shown), R"(In the UI, the score read "3", not 5.)");
        QVERIFY(layOut(shown.lanes()).firstDivergence());
    }

    void equalScoresAgreeThoughTheReferenceHasNone() {
        const Evaluation judged = skippedHand(R"("golden": {"score": 5}, "harness": {"score": 5})");
        QCOMPARE(judged.verdict.status, Status::Agrees);
        CheckTally tally;
        tally.add(judged);
        VERIFY_CONTAINS(tally.coverage({}).at(0), "the golden in 1 hand (score)");
    }

    void aTrackOfWhichNothingCouldBeComparedIsNotCalledAbsent() {
        CheckTally tally;
        tally.add(skippedHand(R"("golden": {"score": 5})"));
        VERIFY_CONTAINS(tally.coverage({}).at(1), "the golden's score in some hands");
        VERIFY_CONTAINS(tally.coverage({}).at(1), "no harness track");
    }

    void eventsThatDifferDivergeWhateverTheReferenceLacks() {
        Scene scene;
        const Track truth = *scene.harness;
        const auto blameUnder = [&](FieldSet told, bool hasEvents = true) {
            Track reference = hasEvents ? truth : Track{.score = 3497};
            keepFields(reference, told);
            Hand hand;
            hand.addTrack(TrackId::Golden) = truth;
            hand.addTrack(TrackId::Harness) = *scene.harness;
            Verdict verdict;
            judge(hand, reference, {scene.spec}, nullptr, verdict);
            const bool marked =
                layOut(lanesOf(hand, reference, verdict, {scene.spec})).firstDivergence().has_value();
            return blameList(verdict.blame) +
                   (marked == verdict.blame.empty() ? " (not so in the timeline)" : "");
        };
        const FieldSet bare{Field::Type, Field::Score};
        QCOMPARE(blameUnder(bare), "");
        ++scene.harness->events[1].values.addChips;
        QCOMPARE(blameUnder(bare), "harness, golden");
        QCOMPARE(blameUnder(bare | FieldSet{Field::AddChips}), "harness");
        scene.harness = truth;
        std::swap(scene.harness->events[0].values.source, scene.harness->events[1].values.source);
        QCOMPARE(blameUnder(bare), "harness, golden");
        scene.harness = truth;
        dropEvents(*scene.harness, 2);
        QCOMPARE(blameUnder({}, false), "harness, golden");
    }

    void agreementSaysHowLittleWasCompared() {
        Scene scene;
        scene.ui.reset();
        scene.golden = Track{.score = 3497};
        keepFields(*scene.harness, {Field::Type});
        QCOMPARE(scene.sentence(),
                 "The golden's score and the harness's order of events agree with the resolver.");
    }

    void theSummaryNamesFieldsComparedIgnoredAndAbsent() {
        Scene scene;
        scene.harness = std::exchange(scene.ui, std::nullopt);
        CheckTally tally;
        tally.add(scene.judged());
        const std::vector<std::string> lines = tally.coverage(scene.settings);
        QCOMPARE(lines.at(0), "Checked the harness in 1 hand (order, sources). Rules: \"demo\" (--rules).");
        VERIFY_CONTAINS(lines.at(1), "the harness's amounts, totals, engine tag and score (never recorded)");
        VERIFY_CONTAINS(lines.at(1), "atMs, shown.chips, shown.mult, shown.score and voice in some hands");
        VERIFY_CONTAINS(lines.at(1), "no golden or UI track.");
    }
};

CASCADE_SUITE(BlameTest)

} // namespace cascade::testing

#include "blame_test.moc"
