#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

class CharmsTest : public QObject {
    Q_OBJECT

    static QString frozenRules() { return sourcePath("replays/compat/v1-learned-rules.json"); }

private slots:
    void aRulesetIsPrintedAsCards() {
        Workspace space;
        const std::string cards = space.cascade({"charms", frozenRules()}).out;
        VERIFY_CONTAINS(cards, "+3 mult for each heart (it fires again for a retriggered card)");
        VERIFY_CONTAINS(cards, "×3 if the total is 21; otherwise ×0.5");
        VERIFY_CONTAINS(
            space.cascade({"charms", frozenRules(), "--json"}).out,
            R"({"place":"arcana","id":"oddity","text":"as recorded","finePrint":[],"reads":[],"recorded":true,"rule":{"recorded": true},"laws":[]})");
    }

    void aStrangersIdStaysTextAndAMistakeIsNamed() {
        Workspace space;
        space.write("odd.json", R"({"arcana": {"\u001bc": {"mult": 1, "per": "\u001bM"}}})");
        const auto printed = space.cascade({"charms", "odd.json"});
        QCOMPARE(printed.status, 0);
        QVERIFY(printed.out.find('\x1b') == std::string::npos);
        space.write("bad.json", R"({"arcana": {"a": {"copies": "up"}}})");
        const auto refused = space.cascade({"charms", "bad.json"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "arcana.a.copies");
    }

    void simulatedHandsCarryTheirRulesAndSayWhatIsNotDealt() {
        Workspace space;
        const auto run =
            space.cascade({"simulate", "--rules", frozenRules(), "--hands", "60", "--out", "run.jsonl"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out.substr(run.out.find("Left out")), "miser");
        QCOMPARE(space.cascade({"check", "run.jsonl", "--exact"}).status, 0);
    }
};

CASCADE_SUITE(CharmsTest)

} // namespace cascade::testing

#include "charms_test.moc"
