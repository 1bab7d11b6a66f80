#include "tests/support/golden_files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace cascade::testing {

/// Figures about one charm do not take in what other charms, or other rulesets, do.
class SeveralRulesTest : public QObject {
    Q_OBJECT

    static std::string rulesWith(std::string_view arcana) {
        return fmt::format(R"({{"archetypes": {{"stand": {{"mult": 2}}}}, "arcana": {{{}}}}})", arcana);
    }

private slots:
    void aStrongerCharmShowsNoLoserBesideAWeakerOne() {
        const Workspace space;
        space.write("a.json", rulesWith(R"("lamp": {"mult": 3}, "kite": {"xMult": 4})"));
        space.write("b.json", rulesWith(R"("lamp": {"mult": 4}, "kite": {"xMult": 2})"));
        space.write("run.jsonl",
                    R"({"cards": ["KH", "QS"], "archetype": "stand", "arcana": ["lamp", "kite"]})");
        const Run run = space.cascade({"diff", "run.jsonl", "--rules-a", "a.json", "--rules-b", "b.json"});
        // 20 × 5 × 4 = 400 becomes 20 × 6 × 2 = 240. The lamp alone gives 480, and the kite alone 200.
        VERIFY_CONTAINS(run.out, "1 gains, 0 lose: +80.0 (+20.0%)");
        VERIFY_CONTAINS(run.out, "0 gain, 1 loses: -200.0 (-50.0%)");
        VERIFY_CONTAINS(run.out, "from 400.0 to 240.0");
    }

    void aResolverThatGoesByIdHidesNoEditOfTheRules() {
        const Workspace space;
        space.write("a.json", rulesWith(R"("lamp": {"mult": 3})"));
        space.write("b.json", rulesWith(R"("lamp": {"mult": 4})"));
        space.write("run.jsonl", R"({"cards": ["KH"], "archetype": "stand", "arcana": ["lamp"]})");
        const QString game = resolverAnswering(
            R"({"events": [{"type": "PipScore", "addChips": 10}, {"type": "HandArchetypeScore", "addChips": 0, "addMult": 2},)"
            R"({"type": "ArcanumAdditive", "source": "lamp", "slot": 0, "addChips": 0, "addMult": 3}, {"type": "FinalScore", "score": 50}]})");
        const Run run = space.cascade(
            {"diff", "run.jsonl", "--rules-a", "a.json", "--rules-b", "b.json", "--resolver", game});
        VERIFY_CONTAINS(run.out, "from 50.0 to 60.0");
    }

    void aGoldenUnderAnotherRuleCatchesNoSlipInThisOne() {
        const Workspace space;
        std::string goldens;
        for (const int mult : {3, 5}) {
            goldens +=
                fmt::format("{{\"ruleset\": {}}}\n",
                            rulesWith(fmt::format(
                                R"("peak": {{"mult": {}, "when": {{"total": {{"min": 17}}}}}})", mult)));
            goldens += fmt::format(
                R"({{"spec": {{"cards": ["KH", "QS"], "archetype": "stand", "arcana": ["peak"]}},)"
                R"( "golden": {{"score": {}}}}})"
                "\n",
                20 * (2 + mult));
        }
        space.write("goldens.jsonl", goldens);
        // Both hands have 20, so neither can tell a bound of 17 from one of 18.
        VERIFY_CONTAINS(space.cascade({"strength", "goldens.jsonl"}).out,
                        "missed  the peak fires if the total is 18 or more");
    }
};

CASCADE_SUITE(SeveralRulesTest)

} // namespace cascade::testing

#include "several_rules_test.moc"
