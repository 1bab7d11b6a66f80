#include "model/causes/faults/fault.h"
#include "model/rules/resolver.h"
#include "model/scoring/dart_math.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class ResolverTest : public QObject {
    Q_OBJECT

    static HandSpec example() { return handFrom(workedExample).spec; }
    static HandSpec bustOn(const std::string& card) {
        return handFrom(R"({"cards": ["9S", "7H", ")" + card +
                        R"("], "outcome": "bust", "hitCount": 1, "softener": true, "archetype": "stand"})")
            .spec;
    }
    /// "5S 6H KD poly …", with the type where there is no source and a star on the engine moment.
    static QString story(const HandSpec& spec, const Conventions& conventions = {}) {
        QStringList steps;
        for (const Event& event : resolved(spec, conventions)) {
            const std::string name(event.source.empty() ? nameOf(event.type) : event.source.text());
            steps << QString::fromStdString(name) + (event.engineMoment ? "*" : "");
        }
        return steps.join(' ');
    }

private slots:
    void theWorkedExampleScores3497() {
        const Events events = resolved(example());
        QCOMPARE(story(example()),
                 "5S 6H KD poly foil twenty-one twenty-one deputy magician tower* poly FinalScore");
        const std::vector<int64_t> chips{5, 11, 21, 21, 71, 111, 111, 111, 111, 111, 111, 111};
        const std::vector<double> mult{0, 0, 0, 0, 0, 5.2, 5.2, 6.5, 10.5, 21, 31.5, 31.5};
        for (size_t i = 0; i < events.size(); ++i) {
            QCOMPARE(events[i].chips, chips[i]);
            QCOMPARE(events[i].mult, mult[i]);
        }
        QCOMPARE(finalScore(events), 3497);
    }

    void theCapFiresOnlyAboveItself() {
        HandSpec spec = example();
        spec.mercyCap = 30;
        QVERIFY(story(spec).endsWith("poly MercyCapFire FinalScore"));
        QCOMPARE(finalScore(resolved(spec)), 3330);
        spec.mercyCap = 31.5;
        QVERIFY(story(spec).endsWith("poly FinalScore"));
    }

    void aBustOnAQueenPaysHalf() {
        QCOMPARE(story(bustOn("QD")), "9S 7H QD stand stand QD FinalScore");
        QCOMPARE(finalScore(resolved(bustOn("QD"))), 35);
    }

    void otherBustsLossesAndPushesScoreNothing() {
        QCOMPARE(resolved(bustOn("10D")), Events{Event{}});
        HandSpec spec = bustOn("QD");
        spec.softener = false;
        QCOMPARE(resolved(spec), Events{Event{}});
        spec = example();
        spec.archetype.reset();
        for (const Outcome outcome : {Outcome::Loss, Outcome::Push}) {
            spec.outcome = outcome;
            QCOMPARE(resolved(spec), Events{Event{}});
            QVERIFY(resolved(spec, {.nonScoring = NonScoring::NoEvents}).empty());
        }
    }

    void theLongGameStopsAtThreeHits() {
        HandSpec spec = example();
        const std::array factors{1.0, 1.3, 1.6, 1.9, 1.9};
        for (int hits = 0; hits < 5; ++hits) {
            spec.hitCount = hits;
            const Events events = resolved(spec);
            QCOMPARE(events[5].addMult, 4 * factors[static_cast<size_t>(hits)]);
            QCOMPARE(events[6].type == EventType::LongGameApplied, hits > 0);
        }
    }

    void theEngineNeedsTwoFactorsAndEnoughChips() {
        HandSpec spec = example();
        spec.engineMomentMinChips = 111;
        QVERIFY(story(spec).contains("tower*"));
        spec.engineMomentMinChips = 112;
        QVERIFY(!story(spec).contains('*'));
        spec = example();
        spec.cards[0].sticker.reset();
        QVERIFY(!story(spec).contains('*'));
        QVERIFY(story(spec, {.engineCountsHouseRule = true}).contains("deputy* magician tower "));
    }

    void conventionsChangeTheOrder() {
        QVERIFY(story(example(), {.cardOrder = CardOrder::ByCard}).startsWith("5S poly 6H foil KD"));
        QVERIFY(
            story(example(), {.stickerXMult = StickerXMult::BeforeArcana}).contains("magician poly* tower"));
        QVERIFY(story(example(), {.silentStickers = SilentStickers::Skip}).startsWith("5S 6H KD foil"));
    }

    void conventionsChangeTheNumbers() {
        // ((1 + 5.2) × 1.25 + 4) × 3 = 35.25, and 111 × 35.25 = 3912.75
        QCOMPARE(finalScore(resolved(example(), {.startMult = 1})), 3913);
        QCOMPARE(finalScore(resolved(example(), {.rounding = Rounding::Floor})), 3496);
        const Events applies = resolved(example(), {.longGameBeat = LongGameBeat::Applies});
        QCOMPARE(applies[5].mult, 4.0);
        QCOMPARE(applies[6].mult, 5.2);
    }

    void halvingFollowsItsConvention() {
        QCOMPARE(scoreOf(70.6, true, {}), 36);
        QCOMPARE(scoreOf(-70.6, true, {}), -36);
        QCOMPARE(scoreOf(70.6, true, {.hesitation = Hesitation::RoundThenHalveDown}), 35);
        QCOMPARE(scoreOf(-70.6, true, {.hesitation = Hesitation::RoundThenHalveDown}), -35);
        QCOMPARE(scoreOf(70.6, true, {.hesitation = Hesitation::HalveThenRound}), 35);
        QCOMPARE(scoreOf(71.6, true, {.rounding = Rounding::Floor}), 36);
    }

    void roundingIsDarts() {
        QCOMPARE(toInt(2.5, Rounding::Nearest), 3);
        QCOMPARE(toInt(-2.5, Rounding::Nearest), -3);
        QCOMPARE(toInt(0.49999999999999994, Rounding::Nearest), 0);
        QCOMPARE(toInt(1e300, Rounding::Nearest), std::numeric_limits<int64_t>::max());
        QCOMPARE(toInt(-1e300, Rounding::Nearest), std::numeric_limits<int64_t>::min());
    }

    void aHypothesisOfNoFaultGivesWhatTheResolverDoes() {
        std::mt19937_64 random(3);
        for (size_t hand = 0; hand < 300; ++hand) {
            HandSpec spec = randomSpec(random);
            // Every third tray has from 62 to 66 charms.
            spec.arcana.resize(hand % 3 == 0 ? 62 + hand % 5 : spec.arcana.size(),
                               example().arcana[hand % 2]);
            Contributions contributions;
            contribute(spec, contributions);
            QCOMPARE(resolveUnder({}, spec, contributions, {}), resolved(spec));
        }
    }

    void whatDartWouldThrowOnIsAnError() {
        HandSpec spec = example();
        spec.mercyCap = noMercyCap;
        spec.arcana[0].amounts.xMult = 1e308;
        Events events;
        VERIFY_CONTAINS(resolve(spec, {}, events).error().cause, "finite");
        spec.archetype.reset();
        QCOMPARE(resolve(spec, {}, events).error().field, "spec.archetype");
    }
};

CASCADE_SUITE(ResolverTest)

} // namespace cascade::testing

#include "resolver_test.moc"
