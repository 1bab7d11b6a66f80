#include "model/laws/law_words.h"
#include "model/laws/run_follower.h"
#include "recorder/json/ruleset_text.h"
#include "tests/support/property.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// Laws written by hand, and the steps that are held to them.
class FollowingTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view text =
        R"({"archetypes": {"stand": {"chips": 9, "mult": 2}, "pair": {"chips": 20, "mult": 2}},
        "arcana": {"cart": {}, "dial": {}, "wick": {}, "fob": {}},
        "laws": {
          "cart": {"$self.n": {"starts": 0, "moves": [{"when": {"$outcome": "win"}, "gains": 1}, {"when": {"$outcome": ["bust", "loss"]}, "becomes": 0}]}},
          "dial": {"$self.suit": {"cycle": ["H", "C", "D"], "moves": [{"gains": 1}]}},
          "wick": {"counters.$id": {"moves": [{"when": {"round": {"change": true, "min": 1}}, "becomes": 9}, {"loses": 4}], "unchecked": {"boss": true}}},
          "$run": {"played": {"moves": [{"gains": 1}]}},
          "$hand": {"outcome": {"moves": [{"when": {"total": {"min": 22}}, "is": "bust"}, {"is": ["win", "loss", "push"]}]},
                    "archetype": {"moves": [{"when": {"pairs": {"min": 1}}, "is": "pair"}, {"is": "stand"}]}}}})";
    const CheckSettings settings_ = settingsWith(text);
    const Ruleset& rules() const { return *settings_.rules.given.front(); }

    Hand hand(std::string_view run, int number, std::string_view outcome, std::string_view arcana,
              std::string_view state = "") const {
        Hand made = handFrom(fmt::format(
            R"({{"meta": {{"run": "{}", "hand": {}}}, "spec": {{"cards": ["9H", "KS"], "archetype": "stand", "outcome": "{}", "arcana": [{}]{}}}}})",
            run, number, outcome, arcana, state));
        return evaluate(made, settings_, Depth::Bind).hand;
    }
    Hand cart(std::string_view run, int number, std::string_view outcome, int count) const {
        return hand(run, number, outcome, fmt::format(R"({{"id": "cart", "n": {}}})", count));
    }

    /// In parts of `size` hands. A hand with an id keeps its ordinal; the others are numbered in order.
    FollowedRuns follow(std::vector<Hand> hands, size_t size = 100) const {
        RunFollower all;
        for (size_t first = 0; first < hands.size(); first += size) {
            RunFollower part;
            for (size_t i = first; i < std::min(first + size, hands.size()); ++i) {
                hands[i].origin.ordinal = hands[i].id ? hands[i].origin.ordinal : i;
                part.add(hands[i], rules());
            }
            all.add(std::move(part));
        }
        return all.result();
    }
    QStringList findings(std::vector<Hand> hands) const {
        QStringList all;
        for (const auto& [place, rulings] : follow(std::move(hands)).broken) {
            for (const Ruling& ruling : rulings) {
                all << QString::fromStdString(fmt::format("{}: {}", place.second, describe(ruling)));
            }
        }
        return all;
    }

private slots:
    void aJumpIsOneFinding() {
        QCOMPARE(findings({cart("a", 1, "win", 0), cart("a", 2, "push", 1), cart("a", 3, "bust", 1),
                           cart("a", 4, "win", 1), cart("a", 5, "loss", 2), cart("a", 6, "win", 0)}),
                 QStringList("3: the cart's n stayed at 1 after a bust, and should have gone to 0"));
    }

    void aNewCharmHasItsStart() {
        QCOMPARE(findings({hand("a", 1, "win", ""), cart("a", 2, "win", 3)}),
                 QStringList("1: the cart's n started at 3, not at 0"));
        QCOMPARE(findings({cart("a", 1, "win", 5), hand("a", 2, "win", ""), cart("a", 3, "win", 0)}),
                 QStringList());
    }

    void textsTurnAndMapsAreReadUnderTheId() {
        const auto both = [&](int number, std::string_view suit, int left, std::string_view more) {
            return hand("a", number, "loss", fmt::format(R"({{"id": "dial", "suit": "{}"}}, "wick")", suit),
                        fmt::format(R"(, "counters": {{"wick": {}}}, {})", left, more));
        };
        QCOMPARE(findings({both(1, "C", 9, R"("round": 1)"), both(2, "D", 5, R"("round": 1)"),
                           both(3, "H", 9, R"("round": 2, "boss": true)"), both(4, "C", 70, R"("round": 2)"),
                           both(5, "H", 65, R"("round": 2)")}),
                 QStringList(
                     {"4: the dial's suit went from C to H after a loss, and should have gone to D",
                      "4: the wick's counter went from 70 to 65 after a loss, and should have gone to 66"}));
    }

    void onlyConsecutiveHandsOfOneRunAreAStep() {
        const FollowedRuns runs =
            follow({cart("a", 1, "win", 0), cart("b", 2, "win", 7), cart("a", 2, "win", 1),
                    cart("b", 3, "win", 8), cart("a", 4, "win", 40)});
        QVERIFY(runs.broken.empty());
        QCOMPARE(runs.steps, 2U);
        QCOMPARE(runs.gaps, 1U);
        std::vector hands{cart("a", 1, "win", 0), cart("a", 2, "win", 5)};
        hands[1].origin.file = Name("another");
        QCOMPARE(follow(hands).steps, 0U);
        hands[0].meta = hands[1].meta = nullptr;
        QCOMPARE(follow(hands).steps, 0U);
    }

    void whatCannotBeToldApartAccusesNobody() {
        const std::string_view two = R"({"id": "cart", "n": 4}, {"id": "cart", "n": 0})";
        const FollowedRuns copies =
            follow({cart("a", 1, "win", 3), hand("a", 2, "win", two), cart("a", 3, "win", 1)});
        QVERIFY(copies.broken.empty());
        QCOMPARE(copies.unchecked, 2U);
        // Sold, and bought again behind the fob.
        QCOMPARE(findings({hand("a", 1, "win", R"({"id": "cart", "n": 4}, "fob")"),
                           hand("a", 2, "win", R"("fob", {"id": "cart", "n": 0})")}),
                 QStringList());
        // An older save was loaded, and hand 2 played again.
        const FollowedRuns again =
            follow({cart("a", 1, "win", 0), cart("a", 2, "win", 1), cart("a", 3, "win", 2),
                    cart("a", 2, "loss", 1), cart("a", 3, "win", 0)});
        QVERIFY(again.broken.empty());
        QCOMPARE(again.repeated, 4U);
    }

    void noOrderOrSplitChangesWhatIsBroken() {
        std::vector<Hand> hands;
        for (int i = 0; i < 24; ++i) {
            // Three runs of wins, whose counters jump by ten on reaching hand 5.
            hands.push_back(cart(std::to_string(i / 8), i % 8, "win", i % 8 + (i % 8 >= 5 ? 10 : 0)));
            hands.back().id = "kept";
            hands.back().origin.ordinal = static_cast<uint64_t>(i);
        }
        QVERIFY(holdsForAll([&] {
            std::ranges::shuffle(hands, std::mt19937_64(anyBelow(1000)));
            const FollowedRuns runs = follow(hands, 1 + anyBelow(24));
            RC_ASSERT(mapped(runs.broken, [](const auto& entry) { return entry.first.second; }) ==
                      std::vector<uint64_t>({5, 13, 21}));
            RC_ASSERT(runs.steps == 21U);
        }));
    }

    void aFollowerThatDroppedOpenRunsIsNotConclusive() {
        const Hand first = cart("a", 0, "win", 0);
        for (const bool keepsAll : {false, true}) {
            RunFollower all(keepsAll);
            RunFollower part;
            for (int i = 0; i < 5000; ++i) {
                Hand own = first;
                own.origin.file = Name(std::to_string(i));
                part.add(own, rules());
            }
            all.add(std::move(part));
            Hand next = cart("a", -1, "win", 5);
            next.origin.file = Name("0");
            RunFollower last;
            last.add(next, rules());
            all.add(std::move(last));
            QCOMPARE(all.conclusive(), keepsAll);
            QCOMPARE(all.foundAny(), keepsAll);
        }
    }

    void aHandIsHeldToWhatItsCardsMakeIt() {
        const auto breach = [&](std::string_view spec, TrackId track = TrackId::Harness) {
            Hand played = handFrom(spec);
            played.addTrack(track).score = 0;
            played.origin.file = Name("played");
            const Evaluation judged = evaluate(played, settings_);
            return QString::fromStdString(
                judged.verdict.breaches.empty() ? "" : describe(judged.verdict.breaches[0]));
        };
        QCOMPARE(breach(R"({"cards": ["9H", "3S"], "archetype": "stand", "outcome": "bust"})"),
                 "the outcome is bust, not win, loss or push");
        QCOMPARE(breach(R"({"cards": ["9H", "9S"], "archetype": "stand"})"),
                 "the archetype is stand, not pair, though the hand has a pair");
        QCOMPARE(breach(R"({"cards": ["9H", "9S", "5C"], "archetype": "pair", "outcome": "bust"})"), "");
        // Whoever writes a test may give any cards any archetype.
        QCOMPARE(breach(R"({"cards": ["9H", "9S"], "archetype": "stand"})", TrackId::Golden), "");
    }

    void lawsReadBackTheSameAndInWords() {
        const Ruleset again = rulesetFrom(rulesetJson(rules()));
        for (const auto& [owner, laws] : rules().laws) {
            QVERIFY(std::ranges::equal(laws, lawsOf(again, owner),
                                       [](const LawPtr& a, const LawPtr& b) { return *a == *b; }));
        }
        QCOMPARE(QString::fromStdString(sentenceOf(lawsOf(again, Name("cart")))),
                 "its n gains 1 after a win; a loss or a bust resets it; starts at 0");
        QCOMPARE(QString::fromStdString(sentenceOf(lawsOf(again, Name("dial")))),
                 "its suit turns with each hand; its order is H, C and D");
    }

    void aLawThatMakesNoSenseIsRefusedAtItsPlace() {
        VERIFY_CONTAINS(
            rulesetFault(R"({"laws": {"a": {"$self.n": {"moves": [{"gains": 1, "becomes": 0}]}}}})"),
            "moves[0]: needs just one of");
        VERIFY_CONTAINS(rulesetFault(R"({"laws": {"a": {"$self.s": {"cycle": ["H"], "starts": "S"}}}})"),
                        "a text of the cycle");
        VERIFY_CONTAINS(rulesetFault(R"({"laws": {"$hand": {"outcome": {"moves": [{"is": "draw"}]}}}})"),
                        "win, bust, loss or push");
        VERIFY_CONTAINS(
            rulesetFault(R"({"arcana": {"a": {"mult": 1, "when": {"gold": {"change": true, "min": 1}}}}})"),
            "which only a law can");
    }
};

CASCADE_SUITE(FollowingTest)

} // namespace cascade::testing

#include "following_test.moc"
