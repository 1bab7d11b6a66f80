#include "app/tasks/options/game_fit.h"
#include "model/learn/calibration.h"
#include "model/rules/rule_words.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class CalibrationTest : public QObject {
    Q_OBJECT

    /// Hands by id only, from a game that scores `meddle(spec, number)` under `conventions`.
    static std::vector<Hand> played(const Conventions& conventions,
                                    const std::function<void(HandSpec&, int)>& meddle = {}) {
        std::mt19937_64 random(7);
        std::vector<Hand> hands(250);
        for (int number = 0; Hand & hand : hands) {
            HandSpec real = hand.spec = randomSpec(random);
            real.mercyCap = 60;
            if (meddle) {
                meddle(real, number++);
            }
            hand.addTrack(TrackId::Harness) = healthyHarness(real, conventions);
            hand.spec.written = {};
            forEachEffect(hand.spec,
                          [](Place, size_t, Effect& effect) { effect = {.id = effect.id, .bare = true}; });
        }
        return hands;
    }
    static Certainty certaintyOf(const Calibration& calibration, std::string_view subject) {
        const auto& all = calibration.inferences;
        return all.at(static_cast<size_t>(std::ranges::find(all, subject, &Inference::subject) - all.begin()))
            .certainty;
    }
    static void setArcanum(HandSpec& spec, std::string_view id, double mult) {
        for (Effect& arcanum : spec.arcana) {
            arcanum.amounts.mult = arcanum.id.text() == id ? mult : arcanum.amounts.mult;
        }
    }

private slots:
    void everyConventionAndNumberIsRecoveredFromIdsAlone() {
        const Conventions odd{1,
                              CardOrder::ByCard,
                              LongGameBeat::Applies,
                              StickerXMult::BeforeArcana,
                              SilentStickers::Skip,
                              NonScoring::NoEvents,
                              Rounding::Floor,
                              Hesitation::RoundThenHalveUp,
                              true};
        const Calibration calibration = calibrate(played(odd));
        QVERIFY(calibration.rules.conventions == odd);
        QCOMPARE(calibration.warnings.size(), 1);
        VERIFY_CONTAINS(calibration.warnings[0], "rounds its scores down");
        QVERIFY(calibration.rules.effects == demoRuleset()->effects);
        QCOMPARE(calibration.rules.mercyCap, 60.0);
        QCOMPARE(calibration.rules.engineMomentMinChips, 100);
        QCOMPARE(calibration.reproduced, calibration.hands);
    }

    void aRuleWithExceptionsIsNotEnforcedAndACharmWithNoRuleIsNotUnderstood() {
        const Calibration calibration = calibrate(played({}, [](HandSpec& spec, int number) {
            setArcanum(spec, "magician", number % 5 == 0 ? 3 : 4);
            setArcanum(spec, "chariot", 1 + number % 4);
        }));
        QVERIFY(calibration.rules.conventions == Conventions{});
        QCOMPARE(sentenceOf(*ruleOf(calibration.rules, Place::Arcanum, Name("magician"))),
                 "+4 mult, not enforced");
        QCOMPARE(calibration.reproduced, calibration.hands);
        QCOMPARE(certaintyOf(calibration, "arcana.magician"), Certainty::NotEnforced);
        QCOMPARE(certaintyOf(calibration, "arcana.chariot"), Certainty::NotUnderstood);
    }

    void aCapThatVariesByHandIsLeftOut() {
        const Calibration calibration = calibrate(
            played({}, [](HandSpec& spec, int number) { spec.mercyCap = number % 8 == 0 ? 20 : 30; }));
        QCOMPARE(certaintyOf(calibration, "mercyCap"), Certainty::Varies);
        QVERIFY(!calibration.rules.mercyCap);
        QCOMPARE(calibration.reproduced, calibration.hands);
    }

    void oneHandSettlesLittleAndSaysSo() {
        const Calibration calibration = calibrate({healthyHand()});
        QCOMPARE(certaintyOf(calibration, "arcana.tower"), Certainty::TooRare);
        QCOMPARE(certaintyOf(calibration, "mercyCap"), Certainty::Bounded);
        QVERIFY(!calibration.rules.mercyCap);
        QCOMPARE(certaintyOf(calibration, "engineMomentMinChips"), Certainty::Bounded);
        QCOMPARE(certaintyOf(calibration, "conventions.hesitation"), Certainty::Unseen);
        QCOMPARE(certaintyOf(calibration, "conventions.rounding"), Certainty::Settled);
        QCOMPARE(certaintyOf(calibration, "animator.slowBeatMs"), Certainty::Unseen);
        QCOMPARE(calibration.rules.animator.engineSlowdown, 2.0);
    }
};

CASCADE_SUITE(CalibrationTest)

} // namespace cascade::testing

#include "calibration_test.moc"
