#include "model/rules/rule_words.h"
#include "model/words/verdict_words.h"
#include "recorder/json/rule_json.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// Effects that change other effects, and amounts that read the totals so far or a table.
class ModifierTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view rules =
        R"({"learned": true, "wary": true, "conventions": {"startMult": 0}, "mercyCap": 1000, "engineMomentMinChips": 999,
        "archetypes": {"stand": {"chips": 9, "mult": 2}}, "houseRules": {"judge": {"silences": "leftmost"}, "drought": {"pips": 0, "each": {"suits": ["H"]}}},
        "arcana": {"flat": {"mult": 4}, "hearts": {"mult": 3, "each": {"suits": ["H"]}}, "faces": {"chips": 10, "per": {"of": "cards", "ranks": ["J", "Q", "K"]}},
        "kings": {"chips": 10, "each": {"ranks": ["K"]}}, "hush": {"parts": [{"xMult": 2}, {"silences": "right"}]}, "boost": {"scales": "others", "by": {"mult": 1.5}},
        "blur": {"counts": {"suits": ["D"]}, "as": {"suits": ["H"]}}, "mask": {"counts": {}, "as": {"ranks": ["J", "Q", "K"]}},
        "twice": {"counts": {"position": "first"}, "times": 2}, "aces": {"pips": 11, "each": {"ranks": ["A"]}}, "mirror": {"copies": "right"},
        "frail": {"parts": [{"mult": 4}, {"silences": "self", "when": {"$self.off": true}}]}, "odd": {"alters": "right"},
        "still": {"mult": {"per": {"of": "$chips", "step": 10}}}, "meek": {"xMult": 2, "when": {"$mult": {"max": 5}}},
        "steps": {"chips": {"table": [5, 20, 70], "per": "cards", "from": 1}}}})";

    /// AH and 10D with the archetype give 20 chips and 2 mult.
    static Hand holding(const std::string& arcana, const std::string& houseRules = "") {
        return handFrom(R"({"cards": ["AH", "10D"], "archetype": "stand", "houseRules": [)" + houseRules +
                        R"(], "arcana": [)" + arcana + "]}");
    }
    static int64_t score(const std::string& arcana, const std::string& houseRules = "") {
        const CheckSettings settings = settingsWith(rules);
        const Evaluation judged = evaluate(holding(arcana, houseRules), settings);
        return judged.error ? -1 : judged.score();
    }

private slots:
    void aHandWithTooManyModifiersNeedsItsRecording() {
        std::string tray = R"("hearts")";
        for (size_t i = 0; i < limits::modifications; ++i) {
            tray += R"(, "blur")";
        }
        QCOMPARE(score(tray), 20 * (2 + 2 * 3));
        QCOMPARE(score(tray + R"(, "blur")"), -1);
    }

    void whatIsSilencedDoesNothingAtAll() {
        QCOMPARE(score(R"("hush", "flat")"), 20 * 2 * 2);
        QCOMPARE(score(R"("flat", "hush")"), 20 * 6 * 2);
        QCOMPARE(score(R"("hush", "hush", "flat")"), 20 * 6 * 2);
        QCOMPARE(score(R"("hush", "flat")", R"("judge")"), 20 * 6);
        QCOMPARE(score(R"("hush", "aces")"), 20 * 2 * 2);
        QCOMPARE(score(R"("frail", {"id": "frail", "off": true})"), 20 * 6);
    }

    void aCopyOfASilencedCharmGivesNothing() {
        QCOMPARE(score(R"("mirror", "frail")"), 20 * 10);
        QCOMPARE(score(R"("mirror", {"id": "frail", "off": true})"), 20 * 2);
    }

    void scalingReachesACharmAndItsCopyOnceEach() {
        QCOMPARE(score(R"("flat", "boost")"), 20 * 8);
        QCOMPARE(score(R"("mirror", "flat", "boost")"), 20 * 14);
    }

    void cardsMayCountAsOthersOrTwice() {
        QCOMPARE(score(R"("hearts", "blur")"), 20 * 8);
        QCOMPARE(score(R"("hearts", "twice")"), 20 * 8);
        QCOMPARE(score(R"("faces", "mask")"), 40 * 2);
        QCOMPARE(score(R"("kings", "mask")"), 20 * 2);
    }

    void pipsChange() {
        QCOMPARE(score(R"("aces")"), 30 * 2);
        QCOMPARE(score("", R"("drought")"), 19 * 2);
    }

    void amountsReadTheTotalsSoFarOrATable() {
        QCOMPARE(score(R"("steps")"), 40 * 2);
        QCOMPARE(score(R"("still", "steps")"), 40 * 4);
        QCOMPARE(score(R"("steps", "still")"), 40 * 6);
        QCOMPARE(score(R"("meek", "meek", "meek")"), 20 * 8);
        QCOMPARE(score(R"("meek", "flat")"), 20 * 6);
    }

    void whatMayBeAlteredIsTakenOnTrustAndTheRestIsNot() {
        const CheckSettings settings = settingsWith(rules);
        const auto statusWithFiveMult = [&](const std::string& arcana, size_t slot) {
            Hand hand = holding(arcana);
            HandSpec played = hand.spec;
            played.archetype = effectWith(Place::Archetype, Name("stand"), {9, 2});
            played.arcana[slot].amounts.mult = 5;
            hand.addTrack(TrackId::Harness) = healthyHarness(played);
            return evaluate(hand, settings).verdict.status;
        };
        QCOMPARE(statusWithFiveMult(R"("odd", "flat")", 1), Status::Agrees);
        QCOMPARE(statusWithFiveMult(R"("flat", "odd")", 0), Status::Diverged);
        QCOMPARE(statusWithFiveMult(R"("flat", "stranger")", 0), Status::Agrees);
    }

    void whySaysWhoSilencedOrScaledIt() {
        const CheckSettings settings = settingsWith(rules);
        const Explanation why =
            explain(evaluate(holding(R"("hush", "flat", "hearts", "boost")"), settings), settings);
        QVERIFY(contains(why.nearMisses, "The flat charm did nothing: it was silenced by the hush.",
                         &NearMiss::text));
        QVERIFY(std::ranges::any_of(why.reasons, [](const Reason& own) {
            return own.rule.find("By the boost") != std::string::npos;
        }));
    }

    void whatAModifierAddsIsItsShare() {
        const CheckSettings settings = settingsWith(rules);
        const auto shareOf = [&](const std::string& arcana, const std::string& label) {
            const Explanation why = explain(evaluate(holding(arcana), settings), settings);
            return std::ranges::find(why.shares.parts, label, &Share::label)->points;
        };
        // Chips and mult share their product evenly: 2 more mult on 20 chips, and 10 more chips at 2 mult.
        QCOMPARE(shareOf(R"("flat", "boost")", "boost"), 2 * 20 / 2);
        QCOMPARE(shareOf(R"("aces")", "aces"), 10 * 2 / 2);
    }

    void eachRuleReadsBackTheSame() {
        const Ruleset all = rulesetFrom(rules);
        forEachRule(all, [](Name, const Rule& rule) {
            QVERIFY2(ruleFrom(ruleJson(rule)) == rule, ruleJson(rule).c_str());
        });
        QCOMPARE(sentenceOf(*ruleOf(all, Place::Arcanum, Name("hush"))), "×2; silences its right neighbour");
        QCOMPARE(sentenceOf(*ruleOf(all, Place::Arcanum, Name("steps"))),
                 "+5, +20 or +70 chips where the number of cards is 1, 2 or 3+");
    }
};

CASCADE_SUITE(ModifierTest)

} // namespace cascade::testing

#include "modifier_test.moc"
