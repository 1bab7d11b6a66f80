#include "model/rules/rule_edits.h"
#include "model/rules/rule_words.h"
#include "recorder/json/rule_json.h"
#include "recorder/json/ruleset_text.h"
#include "tests/support/hands.h"
#include "tests/support/rules.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class RuleTextTest : public QObject {
    Q_OBJECT

    static constexpr std::pair<const char*, const char*> cards[] = {
        {R"({"chips": 20, "mult": 2})", "+20 chips and +2 mult"},
        {R"({"mult": 3, "each": {"suits": ["H", "D"]}})", "+3 mult for each heart or diamond"},
        {R"({"xMult": 3, "when": {"total": 21}})", "×3 if the total is 21"},
        {R"({"chips": 2, "per": "gold"})", "+2 chips per gold"},
        {R"({"xMult": 1.5, "per": {"of": "cards", "ranks": ["K"]}})", "×1.5 per King"},
        {R"({"xMult": {"add": 0.2, "per": "counters.$id", "max": 3}})",
         "×1, gains ×0.2 per counter, at most ×3"},
        {R"({"mult": 1, "per": {"of": "$spec.total", "step": 5}})", "+1 mult per full 5 of total"},
        {R"({"xMult": 2, "each": {"ranks": ["J", "Q", "K"], "only": "first"}})",
         "×2 for the first face card"},
        {R"({"mult": 6, "when": {"cards": {"from": "dealerUp", "ranks": ["A"]}}})",
         "+6 mult if dealerUp shows an Ace"},
        {R"({"mult": 4, "when": [{"boss": true, "soft": false}, {"archetype": {"not": ["pair", "run"]}}], "otherwise": {"chips": -5}})",
         "+4 mult if boss is set and the total is hard, or the archetype is not pair or run; otherwise −5 "
         "chips"},
        {R"({"mult": 1, "when": {"cards": {"min": 3}, "suits": ["S"], "total": {"modulo": 2, "is": 0}}})",
         "+1 mult if the hand has 3 or more cards, the total is even and the hand has a spade"},
        {R"({"retriggers": {"position": "last"}, "times": 2, "repeatsSticker": false})",
         "retriggers the last card twice"},
        {R"({"copies": "right", "skips": ["retriggers"]})", "copies its right neighbour"},
        {R"({"parts": [{"chips": 5}, {"mult": 2, "when": {"hits": 0}}], "oneEvent": true, "recorded": {"held": "sun"}})",
         "+5 chips; +2 mult if there was no hit; as recorded if the tray holds sun"},
        {R"({"recorded": true})", "as recorded"},
        {"{}", "does nothing"},
    };

    static std::string silence(const char* rule) {
        return whySilent(ruleFrom(rule),
                         {handFrom(R"({"cards": ["KS", "QS"], "arcana": ["tower"], "gold": 3})").spec,
                          {Place::Arcanum, 0}});
    }
    static bool hasEdit(const char* json, const std::string& words) {
        const Rule rule = ruleFrom(json);
        return std::ranges::any_of(editsOf(rule, Place::Arcanum), [&](const RuleEdit& edit) {
            return differenceOf(rule, edit.rule) == words;
        });
    }
    static std::string fault(const std::string& rule) {
        return rulesetFault(R"({"arcana": {"a": )" + rule + "}}");
    }

private slots:
    void eachRuleReadsAsItsCard() {
        for (const auto& [json, sentence] : cards) {
            QCOMPARE(sentenceOf(ruleFrom(json)), sentence);
        }
    }

    void rulesAndTheirEditsAreWrittenReadBackAndToldApart() {
        for (const auto& [json, sentence] : cards) {
            const Rule rule = ruleFrom(json);
            QVERIFY2(ruleFrom(ruleJson(rule)) == rule, ruleJson(rule).c_str());
            for (const RuleEdit& edit : editsOf(rule, Place::Arcanum)) {
                const std::string written = ruleJson(edit.rule);
                QCOMPARE(sentenceOf(ruleFrom(written)),
                         sentenceOf(flatAmounts(edit.rule) ? flatRule(*flatAmounts(edit.rule)) : edit.rule));
                QVERIFY2(keyOf(edit.rule) != keyOf(rule) && !differenceOf(rule, edit.rule).empty(),
                         written.c_str());
            }
        }
    }

    void aSilentRuleSaysWhatItMissed() {
        QCOMPARE(silence(R"({"xMult": 3, "when": {"hits": 0, "total": 21}})"), "needs 21; the hand is 20");
        QCOMPARE(silence(R"({"mult": 3, "each": {"suits": ["H"]}})"), "needs a heart; the hand has none");
        QCOMPARE(silence(R"({"mult": 3, "when": {"gold": {"min": 5}}})"),
                 "needs gold to be 5 or more; it is 3");
        QCOMPARE(silence(R"({"mult": 1, "per": {"of": "gold", "step": 5}})"), "comes to +0 mult; gold is 3");
        QCOMPARE(silence(R"({"copies": "left"})"),
                 "copies its left neighbour; there is no other charm there");
        QCOMPARE(silence(R"({"mult": 3})"), "");
    }

    void editsAreTheSlipsThatProgrammersMake() {
        QVERIFY(hasEdit(R"({"mult": 3, "each": {"suits": ["H"]}})", "fires for diamonds too"));
        QVERIFY(hasEdit(R"({"mult": 3, "each": {"ranks": ["J", "Q", "K"]}})", "fires for 10s too"));
        QVERIFY(hasEdit(R"({"mult": 1, "per": "counters.$id"})", "gives its counter + 1"));
        QVERIFY(hasEdit(R"({"xMult": 3, "when": {"total": 21}})", "tests the hard total"));
        QVERIFY(hasEdit(R"({"xMult": 3, "when": {"total": 21}})", "no longer tests whether the total is 21"));
        QVERIFY(hasEdit(R"({"copies": "right"})", "copies its left neighbour"));
        QVERIFY(hasEdit(R"({"mult": 4})", "gives +5 mult, not +4 mult"));
        QCOMPARE(differenceOf(ruleFrom(R"({"mult": 1, "per": "n"})"),
                              ruleFrom(R"({"mult": {"base": 1, "per": "n"}})")),
                 "gives n + 1");
    }

    void mistakesNameTheirPlaceAndTheNearestWord() {
        VERIFY_CONTAINS(fault(R"({"mult": 1, "when": {"totl": 21}})"), "arcana.a.when.totl");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "when": {"totl": 21}})"), R"(did you mean "total"?)");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "each": {"suit": ["H"]}})"), R"(did you mean "suits"?)");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "per": "$sellf.n"})"), R"(did you mean "$self"?)");
        VERIFY_CONTAINS(fault(R"({"parts": [{}, {"copies": "rigth"}]})"), "arcana.a.parts[1].copies");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "when": {"hits": 0}, "otherwize": {}})"),
                        R"(did you mean "otherwise"?)");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "retriggers": {}})"), "parts");
        VERIFY_CONTAINS(fault(R"({"mult": 1, "when": {"hits": {"suits": ["H"]}}})"), "cards");
        VERIFY_CONTAINS(rulesetFault(R"({"houseRules": {"a": {"chips": {"per": "gold"}}}})"),
                        "cannot use chips");
    }

    void aLearnedRulesetLeavesOpenWhatItDoesNotState() {
        const Ruleset rules = rulesetFrom(R"({"learned": true, "conventions": {"startMult": 1},
                                              "arcana": {"big": {"chips": 9007199254740993}}})");
        QCOMPARE(rules.open, ~conventionsNamed({"startMult"}));
        const Ruleset again = rulesetFrom(rulesetJson(rules));
        QVERIFY(again.learned && again.open == rules.open);
        QCOMPARE(again.at(Place::Arcanum).at(Name("big")).chips, 9007199254740993);
        QVERIFY(rulesetFrom("{}").open.none());
    }
};

CASCADE_SUITE(RuleTextTest)

} // namespace cascade::testing

#include "rule_text_test.moc"
