#include "tests/support/scene.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class ValuesTest : public QObject {
    Q_OBJECT

    static std::string causes(const Scene& scene) {
        return scene.causes(TrackId::Harness, TrackId::Resolver);
    }
    static Scene unanimated(std::string_view spec = workedExample) {
        Scene scene(spec);
        scene.ui.reset();
        return scene;
    }

private slots:
    void integersAreExactEvenPastADoublesReach() {
        Scene scene = unanimated(
            R"({"cards": ["AS"], "archetype": {"id": "a", "chips": 9007199254740992, "mult": 0}})");
        scene.harness->events[1].values.chips = 9007199254740992;
        QCOMPARE(causes(scene), "1 value chips");
    }

    void doublesAgreeWithinABillionthUnlessExact() {
        Scene scene = unanimated();
        scene.harness->events[9].values.mult = 21 * (1 + 0.9e-9);
        QCOMPARE(scene.blame(), "agrees");
        scene.settings.compare.exact = true;
        QCOMPARE(causes(scene), "9 value mult");
        scene.settings.compare.exact = false;
        scene.harness->events[9].values.mult = 21 * (1 + 1.1e-9);
        QCOMPARE(causes(scene), "9 value mult");
    }

    void twoValuesThatDifferNeverReadTheSame() {
        Scene scene = unanimated();
        scene.settings.compare.exact = true;
        scene.harness->events[9].values.mult = std::nextafter(21.0, 22.0);
        VERIFY_CONTAINS(scene.sentence(), "21.000000000000004 after the tower, not 21");
    }

    void aFieldLeftOutIsNotCompared() {
        Scene scene = unanimated();
        scene.harness->events[4].values.addChips = 1;
        QCOMPARE(scene.blame(), "harness");
        scene.harness->events[4].fields.remove(Field::AddChips);
        QCOMPARE(scene.blame(), "agrees");
    }

    void aBareScoreBesideRightEventsIsStillChecked() {
        Scene scene = unanimated();
        scene.harness->score = 3496;
        QCOMPARE(causes(scene), "11 value score");
    }

    void totalsThatCarryAnErrorForwardAreEchoes() {
        Scene scene = unanimated();
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.cards[1].sticker->amounts.chips = 60; });
        QCOMPARE(causes(scene), "4 value addChips");
        // The cause, chips on events 4 to 11, and the score.
        QCOMPARE(scene.judged().verdict.pairs[0].comparison.divergences.size(), size_t{10});
        scene.harness->score = scoreOf(*scene.harness);
        scene.harness->events[11].fields.remove(Field::Score);
        QCOMPARE(causes(scene), "4 value addChips");
    }

    void aSecondErrorIsACauseAgain() {
        Scene scene = unanimated();
        scene.harness = scene.scoredAs([](HandSpec& spec) {
            spec.houseRules[0].amounts.xMult = 1.5;
            spec.arcana[1].amounts.mult = 3;
        });
        scene.harness->events[11].values.score += 1;
        QCOMPARE(causes(scene), "7 value xMult; 8 value addMult; 11 value score");
        keepFields(*scene.harness, {Field::Type, Field::Chips, Field::Mult, Field::Score});
        QCOMPARE(causes(scene), "7 value mult; 8 value mult; 11 value score");
    }

    void aCapOrEngineMomentThatOnlyFollowsFromTheErrorIsAnEcho() {
        Scene scene = unanimated();
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.arcana[0].amounts.xMult = 20; });
        QCOMPARE(causes(scene), "9 value xMult");
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.cards[1].sticker->amounts.chips = 5; });
        QCOMPARE(causes(scene), "4 value addChips");
    }

    void aSkippedStepIsOneFindingAndNoShiftedTail() {
        Scene scene = unanimated();
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.houseRules.clear(); });
        QCOMPARE(causes(scene), "7 missing type");
        QCOMPARE(scene.sentence(),
                 "The harness is the odd one out: the deputy house rule did not fire, but should have.");
    }

    void anUnknownEventIsAnExtraOne() {
        Scene scene = unanimated();
        scene.harness->events.insert(scene.harness->events.begin() + 3,
                                     {{}, {Field::Type}, Name("Confetti")});
        QCOMPARE(causes(scene), "3 extra type");
        VERIFY_CONTAINS(scene.sentence(), "an unknown \"Confetti\" event fired");
        QCOMPARE(layOut(scene.judged().lanes()).rows.size(), size_t{13});
    }

    void whetherAHandScoresAtAllIsOneCause() {
        Scene scene = unanimated();
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.outcome = Outcome::Loss; });
        QCOMPARE(causes(scene), "0 missing type");
        VERIFY_CONTAINS(scene.sentence(), "the hand scored nothing, but its cascade should have run.");
        scene.harness = healthyHarness(scene.spec);
        scene.spec.outcome = Outcome::Loss;
        QCOMPARE(causes(scene), "0 extra type");
        VERIFY_CONTAINS(scene.sentence(), "the cascade ran, but the hand should score nothing.");
    }

    void recordedAmountsTakeEachEffectAtItsWord() {
        Scene scene;
        scene.play(scene.scoredAs([](HandSpec& spec) {
            spec.archetype->amounts.mult = 7;
            spec.arcana[0].amounts = {.chips = 3, .xMult = 2.5};
            spec.arcana[1].amounts = {};
        }));
        QCOMPARE(scene.blame(), "harness");
        scene.settings.recordedAmounts = true;
        scene.settings.compare.exact = true;
        QCOMPARE(scene.blame(), "agrees");
        scene.ui->beats[9].chips = "1";
        QCOMPARE(scene.blame(), "ui");
    }

    void recordedAmountsStillCheckPipsArithmeticOrderAndConditions() {
        const auto causesAfter = [](const auto& spoil) {
            Scene scene = unanimated();
            scene.settings.recordedAmounts = true;
            spoil(scene.harness->events);
            return causes(scene);
        };
        QCOMPARE(causesAfter([](auto& events) { events[0].values.addChips = 6; }), "0 value addChips");
        QCOMPARE(causesAfter([](auto& events) { events[8].values.mult = 11; }), "8 value mult");
        QCOMPARE(causesAfter([](auto& events) { std::swap(events[7], events[8]); }), "7 order type");
        QCOMPARE(causesAfter([](auto& events) { events[9].values.engineMoment = false; }),
                 "9 value engineMoment");
    }

    void recordedAmountsFallBackOnTotalsAndThenOnTheSpec() {
        Scene scene = unanimated();
        scene.settings.recordedAmounts = true;
        keepFields(*scene.harness, {Field::Type, Field::Source, Field::Score});
        QCOMPARE(scene.blame(), "agrees");
        scene.harness = scene.scoredAs([](HandSpec& spec) { spec.arcana[1].amounts.mult = 9; });
        keepFields(*scene.harness, {Field::Type, Field::Source, Field::Chips, Field::Mult, Field::Score});
        QCOMPARE(scene.blame(), "agrees");
    }
};

CASCADE_SUITE(ValuesTest)

} // namespace cascade::testing

#include "values_test.moc"
