#include "model/features/explain/supposing.h"
#include "model/features/explain/tray_order.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class TrayOrderTest : public QObject {
    Q_OBJECT

    /// A King and the archetype make 20 chips and 2 mult.
    static constexpr std::string_view rules = R"({"archetypes": {"stand": {"chips": 10, "mult": 2}},
        "arcana": {"mirror": {"copies": "right"}, "candle": {"mult": 3}, "tower": {"xMult": 2},
                   "giant": {"xMult": 1e200}}})";

    static Hand holding(const std::string& tray) {
        return handFrom(R"({"cards": ["KH"], "archetype": "stand", "arcana": [)" + tray + "]}");
    }
    static BestOrder bestFor(const Hand& hand, const CheckSettings& settings = settingsWith(rules),
                             const KeepSearching& keepSearching = {}) {
        const Evaluation recorded = evaluate(hand, settings);
        return bestOrderOf(recorded, variantOf(hand, recorded.hand.spec), settings, keepSearching).value();
    }

private slots:
    void aCopierGoesBesideWhatIsWorthMost() {
        // At the end it copies nothing: 20 × 5 × 2. By the candle it makes 20 × 8 × 2, by the tower 20 × 5
        // × 4.
        const BestOrder best = bestFor(holding(R"("candle", "tower", "mirror")"));
        QCOMPARE(best.order, (TrayOrder{0, 2, 1}));
        QCOMPARE(describe(best), "The best of all 6 orders scores 400, which is 200 more.");
    }

    void aTieKeepsThePresentOrderAndTwinsAreNotSwapped() {
        const BestOrder best = bestFor(holding(R"("mirror", "tower", "candle", "tower")"));
        QCOMPARE(best.order, (TrayOrder{0, 1, 2, 3}));
        // 4! ÷ 2!
        QCOMPARE(describe(best), "This is already the best of all 12 orders.");
    }

    void aTrayPastTheLimitIsImprovedAndSaysThatItMayNotBeTheBest() {
        std::string tray = R"("tower")";
        for (int chips = 1; chips <= 7; ++chips) {
            tray += R"(, {"id": "coin", "chips": )" + std::to_string(chips) + "}";
        }
        const BestOrder best = bestFor(holding(tray + R"(, "mirror")"));
        // 20 + 28 chips, and the tower twice.
        QCOMPARE(best.score, 48 * 2 * 4);
        VERIFY_CONTAINS(describe(best), "a better one may exist");
    }

    void aSearchThatIsStoppedDoesNotClaimToHaveTriedAll() {
        const Hand hand = holding(R"("mirror", "candle", "tower", {"id": "a", "chips": 1},
                                     {"id": "b", "chips": 2}, {"id": "c", "chips": 3})");
        const BestOrder best = bestFor(hand, settingsWith(rules), [](size_t, size_t) { return false; });
        QVERIFY(best.tried < 720 && !best.triedAll);
    }

    void anOrderThatOverflowsIsCountedAndNotChosen() {
        const BestOrder best = bestFor(holding(R"("giant", "mirror")"));
        QCOMPARE(best.order, (TrayOrder{0, 1}));
        QCOMPARE(describe(best), "No better order was found in 2 tried. 1 order could not be scored.");
    }

    void aCharmOnTrustIsNamedAndNoOrderIsCalledTheBest() {
        Hand hand = holding(R"("candle", "moon")");
        hand.addTrack(TrackId::Harness) = healthyHarness(
            evaluate(holding(R"("candle", {"id": "moon", "mult": 1})"), settingsWith(rules)).spec());
        const std::string words = describe(bestFor(hand, CheckSettings()));
        VERIFY_CONTAINS(words, "No better order was found");
        VERIFY_CONTAINS(words, "candle and moon, with no rule");
    }
};

CASCADE_SUITE(TrayOrderTest)

} // namespace cascade::testing

#include "tray_order_test.moc"
