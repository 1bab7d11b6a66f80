#include "model/features/runs/run_statistics.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class RunStatisticsTest : public QObject {
    Q_OBJECT
private slots:
    void theScoresOneToAHundred() {
        ScoreDistribution scores;
        for (int score = 100; score > 0; --score) {
            scores.add(score);
        }
        QCOMPARE(scores.mean().value, 50.5);
        QCOMPARE(scores.standardDeviation(), std::sqrt(100.0 * 101 / 12));
        QCOMPARE(scores.percentile(99).value, 99);
        // Ranks 50 ± 1.96 × 5.
        const auto median = scores.percentile(50);
        QCOMPARE(std::tuple(median.low, median.value, median.high), std::tuple(41, 50, 61));
        QCOMPARE(bandsOf(scores)[5].label(), "50–99");
        QCOMPARE(bandsOf(scores)[5].hands, 50U);
    }

    void extremeScoresLoseNothingFromTheMeanAndEachHasABand() {
        constexpr int64_t largest = std::numeric_limits<int64_t>::max();
        ScoreDistribution scores;
        for (const int64_t score : {largest, largest, int64_t{100'000}, -largest, -largest}) {
            scores.add(score);
        }
        QCOMPARE(scores.mean().value, 20'000.0);
        const auto bands = bandsOf(scores);
        QCOMPARE(bands.front().hands, 2U);
        QCOMPARE(bands[1].label(), "100,000–999,999");
        QCOMPARE(bands.back().hands, 2U);
    }

    void aRateThatWasNeverSeenStillHasAnUpperBound() {
        QCOMPARE(rateOf(0, 100).low, 0.0);
        QCOMPARE(rateOf(0, 100).high, z95 * z95 / (100 + z95 * z95));
        QCOMPARE(percent(1e-7), "<0.01%");
    }

    void aRetriggerCountsAsFiringForItsCharm() {
        const Hand hand = handFrom(R"({"spec": {"cards": ["KS"], "arcana": [{"id": "echo"}, {"id": "idle"}]},
            "harness": {"events": [{"type": "PipScore"}, {"type": "PipScore", "via": "echo"}]}})");
        RunStatistics statistics;
        statistics.add(hand.spec, *hand.track(TrackId::Harness));
        QCOMPARE(statistics.effects().size(), 2U);
        for (const EffectTally& effect : statistics.effects()) {
            QCOMPARE(effect.fired, effect.id == Name("echo") ? 1U : 0U);
        }
    }

    void anEffectIsHeldInALossButFiresOnlyInAWin() {
        HandSpec spec = handFrom(workedExample).spec;
        RunStatistics statistics;
        statistics.add(spec, healthyHarness(spec));
        statistics.add(spec, Track{.score = 3});
        spec.outcome = Outcome::Loss;
        statistics.add(spec, healthyHarness(spec));

        QCOMPARE(statistics.outcomes().front().count, 2U);
        QCOMPARE(statistics.handsWithEvents(), 2U);
        QCOMPARE(statistics.events().front().rate().value, 0.5);
        const EffectTally tower = statistics.effects().back();
        QCOMPARE(tower.id, Name("tower"));
        QCOMPARE(std::tuple(tower.held, tower.fired, tower.meanScore()), std::tuple(2U, 1U, 3497.0));
    }
};

CASCADE_SUITE(RunStatisticsTest)

} // namespace cascade::testing

#include "run_statistics_test.moc"
