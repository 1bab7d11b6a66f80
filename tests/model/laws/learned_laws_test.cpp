#include "model/laws/law_words.h"
#include "model/laws/run_follower.h"
#include "model/learn/laws/learn_laws.h"
#include "model/scoring/hand_total.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// Plays runs of blackjack, in rounds of four hands, with charms that keep their state in every place.
class GameWithAnEngine {
public:
    explicit GameWithAnEngine(uint64_t seed) : random_(seed) {}

    std::vector<Hand> play(int runs) {
        std::vector<Hand> hands;
        for (int run = 0; run < runs; ++run) {
            state_ = {};
            for (int number = 0; number < handsInARun; ++number) {
                hands.push_back(playHand(run, number));
            }
        }
        return hands;
    }

    Ruleset rules = rulesetFrom(
        R"({"archetypes": {"stand": {"mult": 1}, "long": {"mult": 2}}, "arcana": {"streak": {"mult": 1}, "jar": {"mult": 1}, "dial": {"mult": 1}, "wick": {"mult": 1}, "dice": {"mult": 1}}})");
    bool paysTies = false;

private:
    static constexpr int handsInARun = 16;
    struct State {
        int streak = 0;
        int diamonds = 0;
        int turn = 0;
        int wick = 60;
        int luck = 0;
        int gold = 4;
    };

    Card draw() { return {static_cast<Rank>(random_() % 13), static_cast<Suit>(random_() % suitCount)}; }

    Hand playHand(int run, int number) {
        std::vector cards{draw(), draw()};
        for (const int limit = 13 + static_cast<int>(random_() % 6); HandTotal(cards).value() < limit;) {
            cards.push_back(draw());
        }
        const int total = HandTotal(cards).value();
        const int dealer = 17 + static_cast<int>(random_() % 5);
        const bool won = total <= 21 && (total > dealer || (total == dealer && paysTies));
        const std::string_view lost = total > 21 ? "bust" : (total == dealer ? "push" : "loss");
        // The first hand of a run holds nothing, so each charm is seen to arrive.
        const std::string tray =
            number == 0
                ? ""
                : fmt::format(
                      R"({{"id": "streak", "streak": {}}}, "jar", {{"id": "dial", "suit": "{}"}}, {{"id": "wick", "chips": {}}}, {{"id": "dice", "luck": {}}})",
                      state_.streak, "HSDC"[state_.turn % 4], state_.wick, state_.luck);
        Hand hand = handFrom(fmt::format(
            R"({{"meta": {{"run": "{}", "hand": {}}}, "spec": {{"cards": [], "outcome": "{}", "hitCount": {}, "archetype": "{}", "dealerTotal": {}, "round": {}, "gold": {}, "counters": {{"jar": {}}}, "arcana": [{}]}}}})",
            run, number, won ? "win" : lost, cards.size() - 2, cards.size() >= 4 ? "long" : "stand", dealer,
            number / 4, state_.gold, state_.diamonds, tray));
        hand.spec.cards = cards;
        hand.spec = boundTo(rules, hand.spec);
        if (number > 0) {
            const bool roundEnds = number % 4 == 3;
            state_.streak = won ? state_.streak + 1 : (lost == "push" ? state_.streak : 0);
            state_.diamonds =
                roundEnds ? 0
                          : state_.diamonds +
                                static_cast<int>(std::ranges::count(cards, Suit::Diamonds, &Card::suit));
            state_.turn += 1;
            state_.wick -= 4;
            state_.luck += static_cast<int>(random_() % 2);
            state_.gold += (won ? 3 : 0) - (roundEnds ? static_cast<int>(random_() % 7) : 0);
        }
        return hand;
    }

    std::mt19937_64 random_;
    State state_;
};

class LearnedLawsTest : public QObject {
    Q_OBJECT

    static Ruleset learnedFrom(GameWithAnEngine& game, int runs) {
        Ruleset rules = game.rules;
        const auto sightings = mapped(game.play(runs), [&](const Hand& hand) {
            return LawSighting{{hand, game.rules}, runPlaceOf(hand)};
        });
        for (const LearnedLaw& own :
             filtered(learnLaws(sightings, inTurn), std::mem_fn(&LearnedLaw::found))) {
            rules.laws[own.owner].push_back(std::make_shared<const Law>(own.law));
        }
        return rules;
    }
    static QStringList alarms(const std::vector<Hand>& hands, const Ruleset& rules) {
        RunFollower follower;
        Rulings broken;
        for (const Hand& hand : hands) {
            follower.add(hand, rules);
            findBrokenLaws(hand.spec, rules, broken);
        }
        for (const auto& [place, rulings] : follower.result().broken) {
            append(broken, rulings);
        }
        QStringList all;
        for (const Ruling& ruling : broken) {
            all << QString::fromStdString(describe(ruling));
        }
        return all;
    }

private slots:
    void eachCounterGetsItsLawAndWhatIsRandomGetsNone() {
        GameWithAnEngine game(1);
        const Ruleset rules = learnedFrom(game, 40);
        const auto words = [&](const char* id) { return sentenceOf(lawsOf(rules, Name(id))); };
        QCOMPARE(words("streak"), "its streak gains 1 after a win; a loss or a bust resets it; starts at 0");
        QCOMPARE(words("wick"), "its chips loses 4 a hand; starts at 60");
        QCOMPARE(words("dial"), "its suit turns with each hand; its order is C, H, S and D; starts at H");
        for (const char* part : {"gains 1 per diamond", "when round", "resets"}) {
            VERIFY_CONTAINS(words("jar"), part);
        }
        QCOMPARE(words("dice"), "");
        QVERIFY(!contains(lawsOf(rules, ofTheRun()), Name("gold"), &Law::state));
        QCOMPARE(alarms(game.play(100), rules).join('\n'), "");

        game.paysTies = true;
        const QStringList found = alarms(game.play(10), rules);
        QVERIFY(!found.empty());
        QCOMPARE(found.filter("the outcome is win, not push"), found);
        HandSpec four = game.play(1).front().spec;
        four.cards.assign(4, {Rank::Five, Suit::Clubs});
        QVERIFY(archetypeByLaw(four, rules) == Name("long"));
    }

    void whatIsLearnedFromFewRunsRaisesNoAlarm() {
        for (const int runs : {2, 5}) {
            GameWithAnEngine game(static_cast<uint64_t>(runs));
            const Ruleset rules = learnedFrom(game, runs);
            QCOMPARE(alarms(game.play(25), rules).join('\n'), "");
        }
    }
};

CASCADE_SUITE(LearnedLawsTest)

} // namespace cascade::testing

#include "learned_laws_test.moc"
