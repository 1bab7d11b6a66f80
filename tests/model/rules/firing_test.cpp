#include "model/rules/resolver.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade::testing {

class FiringTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view tables = R"(
        "stickers": {"foil": {"chips": 50}, "poly": {"xMult": 1.5, "showsZero": false},
                     "seal": {"retriggers": {"position": "this"}}},
        "archetypes": {"stand": {"chips": {"base": 10, "add": 5, "per": {"of": "levels.$id", "absent": 1, "offset": -1}}}},
        "houseRules": {"deputy": {"xMult": 1.5, "when": {"total": {"min": 17, "max": 19}}}})";

    /// The firings of some queues as "source@slot amounts <via", then "?slot" for each unknown seat.
    static std::string fired(const std::string& arcana, const std::string& spec,
                             std::initializer_list<Queue> queues = {Queue::ArcanaAdd, Queue::ArcanaTimes}) {
        const Ruleset rules =
            rulesetFrom(fmt::format(R"({{"learned": true, {}, "arcana": {{{}}}}})", tables, arcana));
        const HandSpec hand = boundTo(rules, handFrom(R"({"archetype": "stand", )" + spec + "}").spec);
        Contributions contributions;
        contribute(hand, contributions);
        std::vector<std::string> words;
        for (const Queue queue : queues) {
            for (const Contribution& firing : contributions[queue]) {
                const auto& [chips, mult, xMult] = firing.amounts;
                words.push_back(fmt::format("{}@{}{}{}{}{}{}", firing.source.text(), firing.slot,
                                            chips != 0 ? fmt::format(" c{}", chips) : "",
                                            mult != 0 ? fmt::format(" m{}", mult) : "",
                                            xMult != 1 ? fmt::format(" x{}", xMult) : "",
                                            firing.via.empty() ? "" : " <", firing.via.text()));
            }
        }
        for (const Seat seat : contributions.unknown) {
            words.push_back(fmt::format("?{}", seat.slot));
        }
        return fmt::to_string(fmt::join(words, ", "));
    }
    /// With A♥ K♥ 5♣ 5♦, which is 21.
    static std::string alone(const std::string& rule, const std::string& state = "") {
        return fired(R"("a": )" + rule,
                     state + R"("cards": ["AH", "KH", "5C", "5D"], "hitCount": 2, "arcana": ["a"])");
    }

private slots:
    void everyFeatureOfTheCardsHasItsValue() {
        const std::pair<const char*, int> features[] = {{"cards", 4},
                                                        {"total", 21},
                                                        {"hardTotal", 21},
                                                        {"value", 31},
                                                        {"rankSum", 24},
                                                        {"highest", 10},
                                                        {"lowest", 1},
                                                        {"distinctSuits", 3},
                                                        {"distinctRanks", 3},
                                                        {"sameSuit", 2},
                                                        {"distinctColours", 2},
                                                        {"sameRank", 2},
                                                        {"pairs", 1},
                                                        {"run", 1},
                                                        {"hits", 2},
                                                        {"tray", 1}};
        for (const auto& [name, value] : features) {
            QCOMPARE(alone(fmt::format(R"({{"chips": 1, "per": "{}"}})", name)),
                     fmt::format("a@0 c{}", value));
        }
        QCOMPARE(alone(R"({"chips": 1, "per": {"of": "total", "position": "dealt"}})"), "a@0 c21");
        QCOMPARE(alone(R"({"chips": 1, "when": {"soft": true}})"), "");
        QCOMPARE(alone(R"({"chips": 1, "when": {"soft": {"position": "dealt"}}})"), "a@0 c1");
        QCOMPARE(alone(R"({"chips": 1, "when": {"every": {"suits": ["H", "D"]}}})"), "");
    }

    void conditionsCombineAndHaveAlternatives() {
        QCOMPARE(alone(R"({"mult": 2, "when": {"total": 21, "hits": 0}})"), "");
        QCOMPARE(alone(R"({"mult": 2, "when": [{"hits": 0}, {"ranks": ["K"], "suits": ["H"]}]})"), "a@0 m2");
        QCOMPARE(alone(R"({"mult": 2, "when": {"total": {"not": 21}}, "otherwise": {"xMult": 3}})"),
                 "a@0 x3");
        QCOMPARE(
            alone(R"({"mult": 2, "when": {"total": {"modulo": 2, "is": 1}}, "otherwise": {"xMult": 3}})"),
            "a@0 m2");
        QCOMPARE(alone(R"({"parts": [{"chips": 5}, {"mult": 2}]})"), "a@0 c5, a@0 m2");
        QCOMPARE(alone(R"({"parts": [{"chips": 5}, {"mult": 2}], "oneEvent": true})"), "a@0 c5 m2");
        QCOMPARE(alone(R"({"mult": 1, "per": "gold", "showsZero": true})"), "a@0");
    }

    void cardsFireInTheirOrder() {
        QCOMPARE(alone(R"({"mult": 3, "each": {"suits": ["H"]}})"), "a@0 m3, a@0 m3");
        QCOMPARE(
            alone(
                R"({"chips": 2, "per": {"of": "hardTotal", "position": "this"}, "each": {"rankOf": "$another"}})"),
            "a@0 c10, a@0 c10");
        QCOMPARE(
            alone(
                R"({"chips": 1, "per": {"of": "hardTotal", "position": "this"}, "each": {"suits": ["H"], "only": "last"}})"),
            "a@0 c10");
        QCOMPARE(
            alone(
                R"({"parts": [{"chips": 1, "each": {"suits": ["C"]}}, {"mult": 1, "each": {"ranks": ["A", 5]}}]})"),
            "a@0 m1, a@0 c1, a@0 m1, a@0 m1");
        QCOMPARE(
            alone(
                R"({"chips": 1, "each": {"ranks": ["K"]}, "otherwise": {"mult": 1, "each": {"suits": ["H"]}}})"),
            "a@0 m1, a@0 c1");
    }

    void runStateIsFoundWhereverItIs() {
        QCOMPARE(alone(R"({"xMult": {"add": 0.1, "per": "counters.$id"}})", R"("counters": {"a": 7},)"),
                 fmt::format("a@0 x{}", 1 + 0.1 * 7));
        QCOMPARE(alone(R"({"mult": {"per": {"of": "coins", "step": 4}, "max": 6}})", R"("coins": 23,)"),
                 "a@0 m5");
        QCOMPARE(alone(R"({"mult": {"per": {"of": "coins", "step": 4}, "max": 6}})", R"("coins": 99,)"),
                 "a@0 m6");
        QCOMPARE(
            alone(R"({"chips": 1, "per": {"of": "total", "minus": {"of": "total", "from": "dealer.cards"}}})",
                  R"("dealer": {"cards": ["9S", {"rank": 9, "suit": "clubs"}]},)"),
            "a@0 c3");
        QCOMPARE(alone(R"({"chips": 1, "each": {"suitOf": "lucky"}})", R"("lucky": "Diamonds",)"), "a@0 c1");
        QCOMPARE(
            alone(
                R"({"chips": 1, "when": {"boss": true, "sky": ["rain", "fog"], "lives": {"absent": 3, "is": 3}}})",
                R"("boss": true, "sky": "fog",)"),
            "a@0 c1");
        QCOMPARE(fired(R"("a": {"chips": 6, "per": "$self.beads"})",
                       R"("cards": ["2S"], "arcana": [{"id": "a", "beads": 3}, "a"])"),
                 "a@0 c18");
        QCOMPARE(fired("", R"("cards": ["KS", "8S"], "houseRules": ["deputy"], "levels": {"stand": 3})",
                       {Queue::Archetype, Queue::HouseRules}),
                 "stand@0 c20, deputy@0 x1.5");
        QCOMPARE(fired("", R"("cards": ["KS", "KS"], "houseRules": ["deputy"])",
                       {Queue::Archetype, Queue::HouseRules}),
                 "stand@0 c10");
    }

    void retriggersRepeatPipsStickersAndWhatAsksForIt() {
        const std::string hand = R"("cards": [{"rank": "K", "suit": "H", "sticker": "foil"},
            {"rank": 2, "suit": "S", "sticker": "poly"}], "arcana": ["w", "h"])";
        const auto with = [&](const std::string& wheel) {
            return fired(R"("h": {"mult": 1, "each": {"suits": ["H"]}, "again": true}, "w": )" + wheel, hand,
                         {Queue::Cards, Queue::ArcanaAdd, Queue::StickersTimes});
        };
        QCOMPARE(with(R"({"retriggers": {"position": "first"}})"),
                 "KH@0 c10, foil@0 c50, KH@0 c10 <w, foil@0 c50 <w, 2S@1 c2, h@1 m1, h@1 m1 <w, poly@1 x1.5");
        QCOMPARE(with(R"({"retriggers": {}, "repeatOrder": "afterByCard", "repeatsSticker": false})"),
                 "KH@0 c10, foil@0 c50, 2S@1 c2, KH@0 c10 <w, 2S@1 c2 <w, h@1 m1, h@1 m1 <w, poly@1 x1.5, "
                 "poly@1 x1.5 <w");
        QCOMPARE(with(R"({"recorded": true})"), "KH@0 c10, foil@0 c50, 2S@1 c2, poly@1 x1.5, ?0, ?1");
        QCOMPARE(fired("", R"("cards": [{"rank": 2, "suit": "S", "sticker": "seal"}])", {Queue::Cards}),
                 "2S@0 c2, 2S@0 c2 <seal");
    }

    void copiesFollowChainsAndStopAtLoops() {
        const std::string rules =
            R"("r": {"copies": "right"}, "l": {"copies": "left"}, "odd": {"recorded": true},
            "own": {"copies": "right", "reads": "own", "credit": "copied", "skips": ["copies"]},
            "shy": {"mult": 1, "recorded": {"held": "l"}}, "n": {"mult": 1, "per": "counts.$id"})";
        const auto tray = [&](const std::string& ids) {
            return fired(rules, R"("cards": ["2S"], "counts": {"n": 4, "own": 9}, "arcana": [)" + ids + "]");
        };
        QCOMPARE(tray(R"("r", "r", "n")"), "r@0 m4 <n, r@1 m4 <n, n@2 m4");
        QCOMPARE(tray(R"("r", "r", "l", "n", "r")"), "n@3 m4");
        QCOMPARE(tray(R"("own", "n")"), "n@0 m9 <own, n@1 m4");
        QCOMPARE(tray(R"("own", "r", "n")"), "r@1 m4 <n, n@2 m4");
        QCOMPARE(tray(R"("r", "odd", "n", "unheard-of")"), "n@2 m4, ?0, ?1, ?3");
        QCOMPARE(tray(R"("shy")"), "shy@0 m1");
        QCOMPARE(tray(R"("shy", "l")"), "?0, ?1");
    }

    void hugeCountsAndBranchingCopiesAreBounded() {
        const std::string repeats = fired(R"("w": {"retriggers": {}, "times": 1e18})",
                                          R"("cards": ["2S"], "arcana": ["w"])", {Queue::Cards});
        QCOMPARE(std::count(repeats.begin(), repeats.end(), '<'), 32);
        std::string tray;
        for (int slot = 0; slot < 60; ++slot) {
            tray += R"("two", )";
        }
        VERIFY_CONTAINS(fired(R"("two": {"parts": [{"copies": "right"}, {"copies": "right"}]}, "end": {})",
                              R"("cards": ["2S"], "arcana": [)" + tray + R"("end"])"),
                        "?0, ?1");
    }
};

CASCADE_SUITE(FiringTest)

} // namespace cascade::testing

#include "firing_test.moc"
