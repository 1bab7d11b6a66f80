#include "app/tasks/options/game_fit.h"
#include "model/features/runs/estimate.h"
#include "model/features/simulate/simulator.h"
#include "recorder/json/ruleset_text.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace cascade::testing {

class SimulatorTest : public QObject {
    Q_OBJECT

    /// By pips, from 1.
    using Shoe = std::array<int, 11>;

    /// Walks every way that the dealer can draw from the shoe, with none of the simulator's code.
    static double exactBustChance(Shoe& shoe, int hard, bool hasAce, bool hitsSoft17) {
        const bool soft = hasAce && hard <= 11;
        const int total = soft ? hard + 10 : hard;
        if (total > 17 || (total == 17 && !(soft && hitsSoft17))) {
            return total > 21 ? 1 : 0;
        }
        const double cards = std::accumulate(shoe.begin(), shoe.end(), 0);
        double chance = 0;
        for (size_t pips = 1; pips <= 10; ++pips) {
            if (const int left = shoe[pips]; left > 0) {
                --shoe[pips];
                chance +=
                    left / cards *
                    exactBustChance(shoe, hard + static_cast<int>(pips), hasAce || pips == 1, hitsSoft17);
                ++shoe[pips];
            }
        }
        return chance;
    }

    static bool withinFourSigma(int count, int trials, double chance) {
        return std::abs(count - trials * chance) < 4 * std::sqrt(trials * chance * (1 - chance));
    }

    static HandTotal totalOf(std::initializer_list<Rank> ranks) {
        HandTotal total;
        for (const Rank rank : ranks) {
            total.add(rank);
        }
        return total;
    }

    static std::string faultOf(const std::string& simulation) {
        std::vector<Problem> warnings;
        const auto rules = parseRuleset(
            R"({"archetypes": {"stand": {}}, "arcana": {"tower": {}}, "simulation": )" + simulation + "}",
            "rules", warnings);
        if (!rules) {
            return rules.error().text();
        }
        const auto valid = validate(*rules->simulation, *rules);
        return valid ? "" : valid.error().cause;
    }

private slots:
    void dealerBustsAndNaturalsComeAtTheirExactRates() {
        constexpr int hands = 30'000;
        for (const auto& [decks, hitsSoft17] : {std::pair(6, false), std::pair(1, true)}) {
            const Loadout bare{0, 0, fixedHolding("none"), fixedHolding("none")};
            Simulator simulator(*demoRuleset(),
                                {.decks = decks, .dealerHitsSoft17 = hitsSoft17, .loadout = bare}, 11);
            int busts = 0;
            int naturals = 0;
            HandSpec spec;
            for (uint64_t number = 0; number < hands; ++number) {
                busts += simulator.deal(number, spec).bust() ? 1 : 0;
                naturals += HandTotal(spec.cards).natural() ? 1 : 0;
            }
            Shoe shoe;
            shoe.fill(4 * decks);
            shoe[0] = 0;
            shoe[10] = 16 * decks;
            QVERIFY(withinFourSigma(busts, hands, exactBustChance(shoe, 0, false, hitsSoft17)));
            QVERIFY(
                withinFourSigma(naturals, hands, 2.0 * shoe[1] * shoe[10] / (52 * decks) / (52 * decks - 1)));
        }
    }

    void anAceIsElevenUntilThatWouldBust() {
        using enum Rank;
        QCOMPARE(totalOf({Ace, Ace}).value(), 12);
        QCOMPARE(totalOf({Ace, Six, King}).value(), 17);
        QVERIFY(!dealerHits(totalOf({Ace, Six}), false));
        QVERIFY(dealerHits(totalOf({Ace, Six}), true));
        QVERIFY(!dealerHits(totalOf({Ace, Six, King}), true));
    }

    void aNaturalBeatsTwentyOneAndABustLosesEvenToABust() {
        using enum Rank;
        QCOMPARE(outcomeOf(totalOf({Ace, King}), totalOf({Seven, Seven, Seven})), Outcome::Win);
        QCOMPARE(outcomeOf(totalOf({Ace, King}), totalOf({Ten, Ace})), Outcome::Push);
        QCOMPARE(outcomeOf(totalOf({Ten, Six, Six}), totalOf({Ten, Six, Nine})), Outcome::Bust);
        QCOMPARE(outcomeOf(totalOf({Ten, Two}), totalOf({Ten, Six, Nine})), Outcome::Win);
        QCOMPARE(outcomeOf(totalOf({Ten, Seven}), totalOf({Ten, Eight})), Outcome::Loss);
    }

    void basicStrategyLooksAtTheDealersCard() {
        using enum Rank;
        QVERIFY(playerHits(Policy::Basic, totalOf({Ten, Two}), Three));
        QVERIFY(!playerHits(Policy::Basic, totalOf({Ten, Two}), Four));
        QVERIFY(!playerHits(Policy::Basic, totalOf({Ten, Six}), Six));
        QVERIFY(playerHits(Policy::Basic, totalOf({Ten, Six}), Ace));
        QVERIFY(!playerHits(Policy::Basic, totalOf({Ace, Seven}), Eight));
        QVERIFY(playerHits(Policy::Basic, totalOf({Ace, Seven}), Nine));
    }

    void everyHandCouldBeDealtFromOneDeckAndMeetsTheConditions() {
        SimulationRules simulation = simulationOf(*demoRuleset());
        simulation.decks = 1;
        simulation.loadout.arcana = fixedHolding("tower, empress");
        Simulator simulator(*demoRuleset(), simulation, 3);
        HandSpec spec;
        for (uint64_t number = 0; number < 2000; ++number) {
            simulator.deal(number, spec);
            QVERIFY(impossibility(spec).empty());
            QVERIFY(selfContained(spec) == spec);
            std::set<Name> cards;
            bool red = false;
            for (const Card& card : spec.cards) {
                QVERIFY(cards.insert(nameOf(card)).second);
                red |= card.suit == Suit::Hearts || card.suit == Suit::Diamonds;
            }
            QCOMPARE(spec.arcana.size(), red ? 2U : 1U);
            const int total = HandTotal(spec.cards).value();
            const bool charlie = spec.cards.size() >= 5 && total <= 21;
            QCOMPARE(spec.archetype->id, Name(charlie ? "charlie" : (total == 21 ? "twenty-one" : "stand")));
        }
    }

    void anotherLoadoutLeavesTheCardsAlone() {
        Simulator drawn(*demoRuleset(), {}, 5);
        Simulator fixed(*demoRuleset(), {.loadout = {1, 1, fixedHolding("deputy"), fixedHolding("sun")}}, 5);
        HandSpec a;
        HandSpec b;
        for (uint64_t number = 0; number < 100; ++number) {
            QCOMPARE(drawn.deal(number, a).value(), fixed.deal(number, b).value());
            QCOMPARE(nameOf(a.cards.back()), nameOf(b.cards.back()));
        }
    }

    void withNoListTheLawGivesTheArchetype() {
        const Ruleset rules = rulesetFrom(R"({"archetypes": {"short": {"mult": 1}, "long": {"mult": 2}},
            "laws": {"$hand": {"archetype": {"moves": [{"when": {"cards": 2}, "is": "short"}, {"is": "long"}]}}}})");
        Simulator simulator(rules, {}, 1);
        HandSpec spec;
        for (uint64_t hand = 0; hand < 50; ++hand) {
            simulator.deal(hand, spec);
            QVERIFY(spec.archetype->id == Name(spec.cards.size() == 2 ? "short" : "long"));
        }
    }

    void shardsTileTheRun() {
        QCOMPARE(shardOf(10, 1, 4).first, 0U);
        QCOMPARE(shardOf(10, 2, 4).end, shardOf(10, 3, 4).first);
        QCOMPARE(shardOf(10, 4, 4).end, 10U);
        QCOMPARE(shardOf(2, 3, 4).first, shardOf(2, 3, 4).end);
    }

    void aFaultySectionIsRefusedByName() {
        QCOMPARE(faultOf(R"({"archetypes": ["stand"], "when": {"arcana": {"tower": {"ranks": ["a", 10]}}}})"),
                 "");
        VERIFY_CONTAINS(faultOf(R"({"deck": 2})"), "did you mean \"decks\"");
        VERIFY_CONTAINS(faultOf(R"({"decks": 65})"), "simulation.decks");
        VERIFY_CONTAINS(faultOf(R"({"loadout": {"arcana": {"min": 3, "max": 2}}})"), "min above its max");
        VERIFY_CONTAINS(faultOf(R"({"loadout": {"arcana": ["towr"]}})"), "did you mean \"tower\"");
        VERIFY_CONTAINS(faultOf(R"({"archetypes": [{"id": "stand", "when": {"total": 21}}]})"),
                        "the last must");
    }
};

CASCADE_SUITE(SimulatorTest)

} // namespace cascade::testing

#include "simulator_test.moc"
