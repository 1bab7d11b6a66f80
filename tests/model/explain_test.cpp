#include "model/features/explain/explanation.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::testing {

class ExplainTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view queenBust =
        R"({"cards": ["9C", "7H", "QS"], "outcome": "bust", "hitCount": 1, "softener": true, "archetype": "stand"})";

    static HandSpec spec(std::string_view json = workedExample) { return handFrom(json).spec; }
    static std::string sums(const HandSpec& hand, size_t index, const Conventions& conventions = {}) {
        return fmt::format("{}", fmt::join(explained(hand, conventions).reasons.at(index).arithmetic, "; "));
    }
    static std::string misses(const HandSpec& hand, const Conventions& conventions = {}) {
        const Explanation why = explained(hand, conventions);
        std::string text;
        for (const NearMiss& miss : why.nearMisses) {
            text += miss.text + "\n";
        }
        return text;
    }
    static std::string shares(const HandSpec& hand, const Conventions& conventions = {}) {
        const Explanation why = explained(hand, conventions);
        std::string text;
        for (const Share& share : why.shares.parts) {
            text += fmt::format("{} {}; ", share.label, share.points);
        }
        return text;
    }

private slots:
    void eachEventShowsItsArithmetic() {
        QCOMPARE(sums(spec(), 5),
                 "4 × 1.3, the Long Game factor for 1 hit, = 5.2; chips 71 + 40 = 111; mult 0 + 5.2 = 5.2");
        QCOMPARE(sums(spec(), 9), "mult 10.5 × 2 = 21");
        QCOMPARE(sums(spec(), 11), "111 × 31.5 = 3496.5, rounded to 3,497");
        VERIFY_CONTAINS(explained(spec()).reasons[9].rule, "engine moment");
        VERIFY_CONTAINS(explained(spec()).reasons[10].rule, "poly sticker on the 5 of spades");
    }

    void theArithmeticFollowsTheConventions() {
        QCOMPARE(sums(spec(), 6, {.longGameBeat = LongGameBeat::Applies}),
                 "1 + 0.3 × min(1, 3) = 1.3; 4 × (1.3 - 1) = 1.2; mult 4 + 1.2 = 5.2");
        VERIFY_CONTAINS(sums(spec(), 5, {.startMult = 1}), "mult 1 + 5.2 = 6.2");
        QCOMPARE(sums(spec(), 11, {.rounding = Rounding::Floor}),
                 "111 × 31.5 = 3496.5, rounded down to 3,496");
        QCOMPARE(sums(spec(queenBust), 6), "36 × 1.95 = 70.2, rounded to 70; 70 / 2 = 35");
        QCOMPARE(sums(spec(queenBust), 6, {.hesitation = Hesitation::HalveThenRound}),
                 "36 × 1.95 = 70.2; half of that is 35.1, rounded to 35");
    }

    void aTotalNamesTheEventsThatMadeIt() {
        std::string text;
        for (const TotalPart& part : partsOf(Total::Mult, resolved(spec()), 9)) {
            text += fmt::format("{}:{} ", part.event, part.change);
        }
        QCOMPARE(text, "5:+5.2 7:×1.25 8:+4 9:×2 ");
    }

    void whatDidNotFireSaysHowCloseItCame() {
        HandSpec hand = spec();
        VERIFY_CONTAINS(misses(hand), "mult 31.5 is 68.5 under the cap of 100");
        hand.cards[1].sticker->amounts.chips = 35;
        VERIFY_CONTAINS(misses(hand), "No engine moment: 96 chips, 4 short.");
        hand = spec();
        hand.cards[0].sticker.reset();
        VERIFY_CONTAINS(misses(hand), "1 ×mult is queued, 1 short (house rules do not count).");
        QVERIFY(misses(hand, {.engineCountsHouseRule = true}).find("engine") == std::string::npos);
    }

    void theCapSaysWhatItTook() {
        HandSpec hand = spec();
        hand.mercyCap = 30;
        VERIFY_CONTAINS(misses(hand), "The cap took 167 points");
        VERIFY_CONTAINS(shares(hand), "mercy cap -167; ");
        hand.mercyCap = 31.5;
        VERIFY_CONTAINS(misses(hand), "exactly the cap");
    }

    void aBustSaysWhyDeathDidNotHesitate() {
        HandSpec hand = spec(queenBust);
        VERIFY_CONTAINS(misses(hand), "Death's Hesitation took 35 points");
        hand.softener = false;
        VERIFY_CONTAINS(misses(hand), "the softener is off. With it on the hand would score 35.");
        hand.cards[2].rank = Rank::Ten;
        VERIFY_CONTAINS(misses(hand, {.nonScoring = NonScoring::NoEvents}), "the bust card is a 10");
        QCOMPARE(shares(hand), "");
    }

    void sharesAreShapleyValues() {
        // 10 × 6 needs two players, who get 30 each. The ×3 adds 120, which needs all three: 40 each.
        const HandSpec hand = spec(
            R"({"cards": ["KS"], "archetype": {"id": "a", "mult": 6}, "arcana": [{"id": "x", "xMult": 3}, "fool"]})");
        QCOMPARE(shares(hand), "KS 70; a 70; x 40; fool 0; ");
        QCOMPARE(explained(hand).shares.parts[2].scoreWithout, std::optional<int64_t>(60));
    }

    void sharesDoNotDependOnWhichBeatCarriesTheLongGame() {
        QCOMPARE(shares(spec(), {.cardOrder = CardOrder::ByCard, .longGameBeat = LongGameBeat::Applies}),
                 shares(spec()));
    }

    void sharesOfAClampedScoreStillAddUp() {
        const HandSpec hand =
            spec(R"({"cards": ["KS"], "archetype": {"id": "a", "mult": 1e30}, "mercyCap": 1e40})");
        const Explanation why = explained(hand);
        QCOMPARE(why.shares.parts.at(0).points + why.shares.parts.at(1).points, INT64_MAX);
        VERIFY_CONTAINS(why.shares.method, "scaled");
    }

    void noHandIsSupposedThatBlackjackCouldNotDeal() {
        const auto missesOf = [](const std::string& members) {
            return misses(spec(R"({"archetype": {"id": "a", "chips": 0, "mult": 10}, )" + members + "}"));
        };
        VERIFY_CONTAINS(missesOf(R"("cards": ["KS", "9H"])"), "it needs a hit, and there was none.\n");
        // 20 chips × 10 mult × 1.3.
        VERIFY_CONTAINS(missesOf(R"("cards": ["KS", "8H", "2H"])"), "one hit the hand would score 260.");
        VERIFY_CONTAINS(missesOf(R"("cards": ["KS", "9H", "5H"], "outcome": "loss")"),
                        "the hand is a loss.\n");
    }
};

CASCADE_SUITE(ExplainTest)

} // namespace cascade::testing

#include "explain_test.moc"
