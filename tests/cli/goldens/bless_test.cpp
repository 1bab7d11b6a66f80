#include "tests/support/golden_files.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class BlessTest : public QObject {
    Q_OBJECT

    static Run bless(const Workspace& space, const QStringList& arguments) {
        space.write("rules.json", magicianRules(4));
        return space.cascade(QStringList{"bless", "--rules", "rules.json"} + arguments);
    }
    static std::string withCrLf(const std::string& text) {
        return QString::fromStdString(text).replace("\n", "\r\n").toStdString();
    }

private slots:
    void onlyTheChangedGoldensAreRewrittenAndABadLineIsKept() {
        const auto file = [](int mult) {
            return "\xEF\xBB\xBF" +
                   withCrLf(goldenLine("a", true, mult) + "\n  " + goldenLine("b", false, 3) +
                            "{\"spec\": oops\n" + goldenLine("c", true, mult) + "\n");
        };
        const Workspace space;
        space.write("g.jsonl", file(3));
        const Run run = bless(space, {"g.jsonl"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.out, "2 hands  perhaps the magician: +3 mult → +4 mult");
        QCOMPARE(space.read("g.jsonl"), file(4));
    }

    void aDryRunWritesNothingAndOnlyChosenHandsChange() {
        const Workspace space;
        const std::string old =
            goldenLine("a", true, 3) + goldenLine("b", true, 3) + goldenLine("c", true, 0);
        space.write("g.jsonl", old);
        const auto lines = bless(space, {"g.jsonl", "--dry-run", "--json"}).lines();
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0]["scoreA"], 29 * 5);
        QCOMPARE(lines[0]["scoreB"], 29 * 6);
        QCOMPARE(bless(space, {"g.jsonl", "--only", "d"}).status, 2);
        QCOMPARE(space.read("g.jsonl"), old);

        QCOMPARE(bless(space, {"g.jsonl", "--only", "c"}).status, 0);
        QCOMPARE(space.read("g.jsonl"),
                 goldenLine("a", true, 3) + goldenLine("b", true, 3) + goldenLine("c", true, 4));
        QCOMPARE(bless(space, {"g.jsonl", "--where", "id:b"}).status, 0);
        QCOMPARE(space.read("g.jsonl"),
                 goldenLine("a", true, 3) + goldenLine("b", true, 4) + goldenLine("c", true, 4));
    }

    void aPrettyBareSpecKeepsItsLookAndAGoldenItsOwnFields() {
        const std::string loss = "[\n  {\n    \"cards\": [\"KS\", \"9H\"],\n    \"outcome\": \"LOSS\"";
        const std::string event = "{\"type\":\"FinalScore\",\"score\":0,\"chips\":0,\"mult\":0.0}";
        const std::string other = "\n  },\n  {\"gol\\u0064en\" : {\"by\": \"a}\\\"\", \"score\": ";
        const std::string end = "}, \"cards\": [\"2S\", \"3S\"], \"outcome\": \"push\"}\n]";
        const Workspace space;
        space.write("g.json", withCrLf(loss + other + "7" + end));
        QCOMPARE(bless(space, {"g.json"}).status, 0);
        QCOMPARE(space.read("g.json"), withCrLf(loss + ",\n    \"golden\": {\"events\":[\n      " + event +
                                                "\n    ]}" + other + "0,\"events\":[" + event + "]" + end));
    }

    void withNoRulesThereIsNothingNewToApprove() {
        const Workspace space;
        space.write("g.jsonl", goldenLine("a", true, 3));
        QCOMPARE(space.cascade({"bless", "g.jsonl"}).status, 0);
        QCOMPARE(space.read("g.jsonl"), goldenLine("a", true, 3));
    }

    void theHarnessCanBeApprovedWithoutAnyRules() {
        const std::string start =
            "{\"spec\":{\"cards\":[\"KS\",\"9H\"],\"archetype\":\"own\"},\"harness\":{\"score\":12}";
        const Workspace space;
        space.write("g.jsonl", start + "}\n" + goldenLine("a", true, 3));
        const Run run = space.cascade({"bless", "g.jsonl", "--from", "harness"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "1 hand has no whole harness track");
        QCOMPARE(space.read("g.jsonl"), start + ",\"golden\":{\"score\":12}}\n" + goldenLine("a", true, 3));
    }

    void aReplayIsBlessedUnlessItIsDamaged() {
        const Workspace space;
        space.write("g.jsonl", goldenLine("a", true, 3) + goldenLine("b", false, 3));
        QCOMPARE(space.cascade({"convert", "g.jsonl", "g.cascade"}).status, 0);
        std::string damaged = space.read("g.cascade");
        damaged[damaged.size() / 2] ^= 1;
        space.write("damaged.cascade", damaged);
        QCOMPARE(bless(space, {"damaged.cascade"}).status, 2);
        QCOMPARE(space.read("damaged.cascade"), damaged);

        QCOMPARE(bless(space, {"g.cascade"}).status, 0);
        QCOMPARE(space.cascade({"convert", "g.cascade", "-"}).out,
                 goldenLine("a", true, 4) + goldenLine("b", false, 4));
    }

    void aMergeConflictIsNamedAndItsFileLeftAlone() {
        const Workspace space;
        for (const std::string& text :
             {plainRecord("a") + "<<<<<<< HEAD\n" + plainRecord("b") + "=======\n" + plainRecord("b") +
                  ">>>>>>> next\n",
              plainRecord("a") + "{\"cards\": [],\n<<<<<<< HEAD\n \"hitCount\": 1\n=======\n \"hitCount\": "
                                 "2\n>>>>>>> next\n}\n"}) {
            space.write("g.jsonl", text);
            VERIFY_CONTAINS(space.cascade({"check", "g.jsonl"}).err,
                            "g.jsonl:2: this is an unresolved merge conflict");
            QCOMPARE(bless(space, {"g.jsonl"}).status, 2);
            QCOMPARE(space.read("g.jsonl"), text);
        }
    }

    void aWholeGoldenIsNoLongerMarkedUnfinished() {
        const Workspace space;
        space.write("g.jsonl", "{\"cards\": [\"KS\"], \"archetype\": \"stand\", \"golden\": {\"unfinished\": "
                               "true, \"score\": 1, \"skipped\": true}}");
        QCOMPARE(bless(space, {"g.jsonl"}).status, 0);
        QCOMPARE(Run{.out = space.read("g.jsonl")}.lines().at(0)["golden"].toObject().keys(),
                 QStringList({"events", "score"}));
    }
};

CASCADE_SUITE(BlessTest)

} // namespace cascade::testing

#include "bless_test.moc"
