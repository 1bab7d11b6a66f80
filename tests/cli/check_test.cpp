#include "recorder/json/hand_json.h"
#include "tests/support/hands.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <fmt/format.h>

namespace cascade::testing {

class CheckTest : public QObject {
    Q_OBJECT

    static std::string record(const std::string& id, const std::string& tracks) {
        Hand hand = handFrom(fmt::format(R"({{"id": "{}", "spec": {}{}}})", id, workedExample, tracks));
        hand.spec = selfContained(hand.spec);
        return handJson(hand) + "\n";
    }
    static std::string right(const std::string& id) { return record(id, R"(, "golden": {"score": 3497})"); }
    static std::string wrong(const std::string& id) { return record(id, R"(, "golden": {"score": 3496})"); }

private slots:
    void agreementExitsZeroAndSaysWhatWasCompared() {
        const Run run = Workspace().cascade({"check", "-", "--verbose"}, right("a") + record("b", ""));
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "2 hands: 1 agrees, 0 diverge, 1 unchecked.");
        VERIFY_CONTAINS(run.out, "Checked the golden in 1 hand (score).");
        VERIFY_CONTAINS(run.out, "no harness or UI track");
    }

    void aDivergenceIsOneJsonLine() {
        const Run run = Workspace().cascade({"check", "-", "--json"}, right("a") + wrong("b"));
        QCOMPARE(run.status, 1);
        const QJsonObject line{{"id", "b"},         {"blame", QJsonArray{"golden"}},
                               {"track", "golden"}, {"against", "resolver"},
                               {"index", 11},       {"kind", "value"},
                               {"field", "score"},  {"expected", 3497},
                               {"actual", 3496},    {"echo", false}};
        QCOMPARE(run.lines(), std::vector{line});
    }

    void aBadLineCostsOnlyItselfAndWinsTheExitStatus() {
        const Workspace space;
        space.write("run.jsonl", right("a") + "{\"spec\": {\"cards\": [\n" + wrong("b"));
        const Run run = space.cascade({"check", "run.jsonl"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "run.jsonl:2: the record is cut short");
        VERIFY_CONTAINS(run.out, "3 hands: 1 agrees, 1 diverges (golden 1), 1 has an error.");
    }

    void nothingToCheckIsNoSuccess() {
        const Workspace space;
        QCOMPARE(space.cascade({"check", "-"}, record("a", "")).status, 2);
        QCOMPARE(space.cascade({"check", "-"}, "\n").status, 2);
        QCOMPARE(space.cascade({"check", "."}).status, 2);
        VERIFY_CONTAINS(space.cascade({"check", "absent.jsonl"}).err, "absent.jsonl: cannot be read");
    }

    void badUsageExitsTwo() {
        const Workspace space;
        const Run run = space.cascade({"chekc"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "did you mean \"check\"?");
        QCOMPARE(space.cascade({"check", "-", "--nonsense"}).status, 2);
        VERIFY_CONTAINS(space.cascade({"check", "--help"}).out, "Examples:");
        QCOMPARE(space.cascade({"--version"}).status, 0);
    }

    void foldersAreReadInOrderWithoutTheirRuleset() {
        const Workspace space;
        space.write("in/b/late.json", wrong("late"));
        space.write("in/a.jsonl", wrong("early"));
        space.write("in/rules.json", R"({"archetypes": {}})");
        const Run run = space.cascade({"check", "in", "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.lines().at(0)["id"], "early");
        QCOMPARE(run.lines().at(1)["id"], "late");
    }

    void outputKeepsInputOrderAcrossThreads() {
        std::string hands;
        for (int i = 0; i < 3000; ++i) {
            hands += wrong(std::to_string(i));
        }
        const auto lines = Workspace().cascade({"check", "-", "--json", "--threads", "4"}, hands).lines();
        QCOMPARE(lines.size(), 3000);
        for (size_t i = 0; i < lines.size(); ++i) {
            QCOMPARE(lines[i]["id"].toString(), QString::number(i));
        }
    }

    void goldensAreJoinedByEqualSpecHoweverItIsSpelt() {
        const Workspace space;
        space.write("goldens.jsonl", wrong("approved"));
        Hand hand = healthyHand();
        hand.spec = selfContained(hand.spec);
        const Run run = space.cascade({"check", "-", "--goldens", "goldens.jsonl"}, handJson(hand));
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "The golden is the odd one out: the score was 3,496, not 3,497.");
    }

    void eachBuildIsJudgedByItsOwnRules() {
        const Workspace space;
        space.write("rules/old.json", R"({"builds": ["1"], "archetypes": {"a": {"mult": 1}}})");
        space.write("rules/new.json", R"({"builds": ["2"], "archetypes": {"a": {"mult": 2}}})");
        const auto hand = [](const std::string& build, const std::string& score) {
            return fmt::format(R"({{"meta": {{"build": "{}"}}, "spec": {}, "golden": {{"score": {}}}}})",
                               build, R"({"cards": ["KS", "KH"], "archetype": "a"})", score);
        };
        QCOMPARE(space.cascade({"check", "-", "--rules", "rules"}, hand("1", "20") + hand("2", "40")).status,
                 0);
        const Run unknown = space.cascade({"check", "-", "--rules", "rules"}, hand("3", "40"));
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.err, "no ruleset in the --rules folder lists \"3\"");
    }

    void escapeCodesInIdsStayText() {
        for (const char* command : {"check", "resolve"}) {
            const Run run = Workspace().cascade({command, "-"}, wrong("\\u001b[2J\\u009b"));
            VERIFY_CONTAINS(run.out, "\\u001b[2J\\u009b");
            QVERIFY(run.out.find('\x1b') == std::string::npos);
        }
    }

    void resolveKeepsAll64Bits() {
        const Run run = Workspace().cascade(
            {"resolve", "-", "--json"},
            R"({"cards": ["AS", "AH"], "archetype": {"id": "a", "chips": 9007199254740991, "mult": 1}})");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, R"("chips":9007199254740993,"mult":1.0)");
        QCOMPARE(run.lines().at(0)["id"], "stdin:1");
    }
};

CASCADE_SUITE(CheckTest)

} // namespace cascade::testing

#include "check_test.moc"
