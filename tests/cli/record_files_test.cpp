#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

class RecordFilesTest : public QObject {
    Q_OBJECT

    /// 19 chips, times the mult that `stand` is given.
    const std::string bare_ = R"({"cards": ["KS", "9H"], "archetype": "stand"})";

    static std::string scores(const Run& run) {
        std::string text;
        for (const QJsonObject& line : run.lines()) {
            text +=
                line["id"].toString().toStdString() + "=" + std::to_string(line["score"].toInteger()) + " ";
        }
        return text;
    }
    static std::string rules(int mult) {
        return R"({"name": "r", "archetypes": {"stand": {"mult": )" + std::to_string(mult) + "}}}";
    }

private slots:
    void aFileHoldsOneRecordAnArrayOrLines() {
        const std::string one = R"({"id": "same", "spec": )" + bare_ + "}";
        const auto scoresIn = [](const std::string& text) {
            return scores(Workspace().cascade({"resolve", "-", "--json", "--rules", "demo"}, text));
        };
        // By the demo, (19 + 10) × 1.5 = 43.5.
        QCOMPARE(scoresIn(one), "same=44 ");
        QCOMPARE(scoresIn("[" + one + ",\n  " + one + "]"), "same=44 same=44 ");
        QCOMPARE(scoresIn("\xEF\xBB\xBF" + one + "\r\n\r\n" + one), "same=44 same=44 ");
    }

    void anEmbeddedRulesetHoldsForTheHandsThatFollowUnlessOneIsGiven() {
        const Workspace space;
        space.write("h.jsonl", bare_ + "\n{\"ruleset\": " + rules(2) + "}\n" + bare_ +
                                   "\n{\"ruleset\": " + rules(3) + "}\n" + bare_);
        space.write("rules.json", rules(10));
        const Run embedded = space.cascade({"resolve", "h.jsonl", "--json"});
        QCOMPARE(scores(embedded), "h.jsonl:3=38 h.jsonl:5=57 ");
        VERIFY_CONTAINS(embedded.err, "h.jsonl:1: spec.archetype: nothing says what");
        const Run given = space.cascade({"resolve", "h.jsonl", "--json", "--rules", "rules.json"});
        QCOMPARE(scores(given), "h.jsonl:1=190 h.jsonl:3=190 h.jsonl:5=190 ");
        VERIFY_CONTAINS(given.err, "\"r\" (--rules)");
    }

    void anUnknownFieldDrawsOneWarningAFile() {
        std::string lines;
        for (int i = 0; i < 1500; ++i) {
            lines += R"({"cards": [], "outcome": "loss", "softner": true})"
                     "\n";
        }
        const Workspace space;
        space.write("a.jsonl", lines);
        space.write("b.jsonl", lines.substr(0, lines.find('\n')));
        const Run run = space.cascade({"resolve", "a.jsonl", "b.jsonl", "--json"});
        QCOMPARE(QString::fromStdString(run.err).count("\"softner\""), 2);
    }

    void aHandThatCouldNotHaveBeenDealtResolvesWithAWarning() {
        const Run run = Workspace().cascade({"resolve", "-", "--rules", "demo"},
                                            R"({"cards": ["KS", "KH", "5D"], "archetype": "stand"})");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "over 21 and not a bust");
    }

    void runStateIsChosenByFilterAndWrittenAsCsv() {
        const std::string hands =
            R"j({"id": "=1+1", "spec": {"cards": ["9H"], "outcome": "loss", "counters": {"streak": 4}, "gold": -2, "note": "a,\"b\""}})j"
            "\n"
            R"({"id": "short", "spec": {"cards": ["9H"], "outcome": "loss", "counters": {"streak": 3}}})";
        const Run run = Workspace().cascade(
            {"resolve", "-", "--where", "counters.streak>3", "--csv", "id,counters.streak,gold,note"}, hands);
        QCOMPARE(run.out, "id,counters.streak,gold,note\r\n'=1+1,4,-2,\"a,\"\"b\"\"\"\r\n");
    }
};

CASCADE_SUITE(RecordFilesTest)

} // namespace cascade::testing

#include "record_files_test.moc"
