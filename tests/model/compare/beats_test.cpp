#include "model/compare/agreement.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class BeatsTest : public QObject {
    Q_OBJECT

    static constexpr size_t engineBeat = 9;
    static std::string causes(const Scene& scene) { return scene.causes(TrackId::Ui, TrackId::Harness); }
    static Scene holding(std::initializer_list<std::pair<size_t, double>> gaps) {
        Scene scene;
        for (const auto& [position, ms] : gaps) {
            scene.hold(position, ms);
        }
        return scene;
    }

private slots:
    void aGapMayBeFiftyMillisecondsOff() {
        const Scene scene = holding({{1, 350}, {3, 450}});
        QCOMPARE(scene.sentence(), "The harness and the UI agree with the resolver.");
    }

    void aShortGapBelongsToTheBeatThatWasHeld() {
        const Scene scene = holding({{4, 349}});
        QCOMPARE(causes(scene), "4 timing atMs");
        VERIFY_CONTAINS(scene.sentence(), "the beat for the foil sticker lasted 349 ms, not 400");
    }

    void aLongGapIsAHitchUnlessTimingIsStrict() {
        Scene scene = holding({{4, 451}});
        QCOMPARE(scene.blame(), "agrees");
        QCOMPARE(scene.judged().verdict.hitches().size(), size_t{1});
        scene.settings.compare.strictTiming = true;
        QCOMPARE(causes(scene), "4 timing atMs");
    }

    void longGapsAreABugOnceTheyAreMostOfTheHand() {
        Scene scene = holding({{0, 600}, {1, 600}, {2, 600}, {3, 600}, {4, 600}});
        QCOMPARE(scene.blame(), "agrees");
        scene.hold(5, 600);
        QCOMPARE(causes(scene), "0 timing atMs");
    }

    void oneLongGapIsAHitchEvenIfNoOtherIsJudged() {
        Scene scene = holding({{0, 466}});
        for (size_t position = 1; position < scene.ui->events.size(); ++position) {
            scene.ui->events[position].fields.add(Field::Interrupted);
            scene.ui->beats[position].interrupted = true;
        }
        QCOMPARE(scene.blame(), "agrees");
        QCOMPARE(scene.judged().verdict.hitches().size(), size_t{1});
    }

    void twoLongFramesInAShortHandAreAStutter() {
        Scene scene(R"({"cards": ["9H", "KS"], "archetype": "stand"})");
        scene.hold(0, 470);
        scene.hold(2, 470);
        QCOMPARE(scene.blame(), "agrees");
        scene.hold(1, 470);
        QCOMPARE(scene.blame(), "ui");
    }

    void aShortGapMayMakeUpForTheHitchBeforeIt() {
        QCOMPARE(holding({{2, 600}, {3, 200}}).blame(), "agrees");
        QCOMPARE(holding({{2, 1000}, {3, 0}, {4, 200}}).blame(), "agrees");
        QCOMPARE(causes(holding({{2, 500}, {3, 200}})), "3 timing atMs");
        QCOMPARE(causes(holding({{2, 600}, {4, 200}})), "4 timing atMs");
        QCOMPARE(causes(holding({{2, 200}, {3, 600}})), "2 timing atMs");
    }

    void theEngineBeatMustBeLongerByAnyAmount() {
        QCOMPARE(causes(holding({{engineBeat, 450}})), "9 timing atMs");
        QCOMPARE(holding({{engineBeat, 451}}).blame(), "agrees");
        QCOMPARE(holding({{engineBeat, 5000}}).judged().verdict.hitches().size(), size_t{0});
    }

    void aLongEngineBeatIsNoExcuseForTheNextOne() {
        QCOMPARE(causes(holding({{engineBeat, 1200}, {10, 260}})), "10 timing atMs");
        QCOMPARE(causes(holding({{engineBeat, 1000}, {10, 200}})), "10 timing atMs");
        // Once its length is known, the 200 ms beyond it are a hitch like any other.
        Scene scene = holding({{engineBeat, 1000}, {10, 200}});
        scene.settings = settingsWith(R"({"animator": {"engineSlowdown": 2}})");
        QCOMPARE(scene.blame(), "agrees");
    }

    void afterATapTheRestMayComeAtOnceAndInSilence() {
        Scene scene = holding({{6, 130}, {7, 0}, {8, 0}, {9, 16}, {10, 0}});
        scene.ui->events[engineBeat].fields.remove(Field::Voice);
        QCOMPARE(scene.blame(), "ui");
        scene.ui->skipped = true;
        QCOMPARE(scene.blame(), "agrees");
        Agreement matcher(*scene.ui, false);
        matcher.judgeScreen(Reading::DecimalPoint, Rounding::Nearest);
        scene.ui->events[engineBeat].fields.remove(Field::EngineMoment);
        QVERIFY(matcher.match(resolved(scene.spec)).whole());
        scene.hold(2, 200);
        scene.ui->beats[8].chips = "7";
        QCOMPARE(causes(scene), "2 timing atMs; 8 shown shown.chips");
    }

    void anInterruptedBeatExcusesCatchingUpAndNoMore() {
        Scene scene = holding({{1, 1400}, {2, 0}, {3, 0}, {4, 200}});
        scene.ui->events[1].fields.add(Field::Interrupted);
        scene.ui->beats[1].interrupted = true;
        QCOMPARE(scene.blame(), "agrees");
        scene.hold(5, 200);
        QCOMPARE(causes(scene), "5 timing atMs");
    }

    void anUntimedTrackIsJudgedOnAllButItsGaps() {
        Scene scene = holding({{1, 20}, {2, 20}, {engineBeat, 20}});
        scene.ui->untimed = true;
        QCOMPARE(scene.blame(), "agrees");
        QVERIFY(!scene.judged().verdict.compared[static_cast<size_t>(TrackId::Ui)].has(Field::AtMs));
        scene.ui->events[engineBeat].fields.remove(Field::Voice);
        QCOMPARE(causes(scene), "9 voice voice");
    }

    void aRulesetCanSayHowLongTheEngineBeatIs() {
        Scene scene;
        scene.settings = settingsWith(R"({"animator": {"engineSlowdown": 3}})");
        QCOMPARE(causes(scene), "9 timing atMs");
        scene.hold(engineBeat, 1200);
        QCOMPARE(scene.blame(), "agrees");
    }

    void slowModeDoublesTheBeatFromWhereItIsSwitchedOn() {
        Scene scene = holding({{engineBeat, 1600}, {10, 800}});
        scene.ui->events[engineBeat].fields.add(Field::SlowMode);
        scene.ui->beats[engineBeat].slowMode = true;
        scene.settings.compare.strictTiming = true;
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->slowMode = true;
        QCOMPARE(causes(scene), "0 timing atMs");
    }

    void anInterruptedBeatsTextAndGapAreNotJudged() {
        Scene scene = holding({{4, 30}});
        scene.ui->beats[4].chips = "43";
        scene.ui->events[4].fields.add(Field::Interrupted);
        QCOMPARE(scene.blame(), "ui");
        scene.ui->beats[4].interrupted = true;
        QCOMPARE(scene.blame(), "agrees");
    }

    void aSkippedTrackMayStopOrJumpToItsFinalScore() {
        for (const size_t dropped : {7, 8}) {
            Scene scene;
            dropEvents(*scene.ui, 4, dropped);
            QCOMPARE(scene.blame(), "ui");
            scene.ui->skipped = true;
            QCOMPARE(scene.blame(), "agrees");
            VERIFY_CONTAINS(scene.sentence(), std::to_string(dropped) + " events were not compared");
        }
    }

    void aSkipExcusesNeitherAHoleNorAWrongScore() {
        Scene scene;
        scene.ui->unfinished = true;
        dropEvents(*scene.ui, 6, 5);
        dropEvents(*scene.ui, 3);
        scene.ui->beats.back().score = "3,496";
        QCOMPARE(causes(scene), "3 missing type; 11 shown shown.score");
    }

    void theEngineBeatAndNoOtherCarriesTheLine() {
        Scene scene;
        scene.ui->events[2].fields.add(Field::Voice);
        scene.ui->beats[2].voice = Name("faceCard");
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->beats[2].voice = Name(engineVoice);
        QCOMPARE(causes(scene), "2 voice voice");
    }

    void silenceCountsOnlyWhereVoiceIsRecorded() {
        Scene scene;
        scene.ui->events[engineBeat].fields.remove(Field::Voice);
        QCOMPARE(causes(scene), "9 voice voice");
        scene.ui->voiceRecorded.reset();
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->events[0].fields.add(Field::Voice);
        scene.ui->beats[0].voice = Name("greeting");
        QCOMPARE(causes(scene), "9 voice voice");
    }
};

CASCADE_SUITE(BeatsTest)

} // namespace cascade::testing

#include "beats_test.moc"
