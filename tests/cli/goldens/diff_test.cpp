#include "tests/support/golden_files.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class DiffTest : public QObject {
    Q_OBJECT

    static QStringList changesIn(const Run& run) {
        QStringList changes;
        for (const QJsonObject& line : run.lines()) {
            changes << line["id"].toString() + " " + line["change"].toString();
        }
        return changes;
    }

private slots:
    void handsPairByIdWhateverTheirOrder() {
        const Workspace space;
        space.write("a.jsonl", goldenLine("same", false, 3) + goldenLine("gone", true, 3) +
                                   goldenLine("twin", true, 3) + goldenLine("twin", true, 4));
        const std::string b = goldenLine("new", true, 4) + goldenLine("twin", true, 4) +
                              goldenLine("same", false, 4) + goldenLine("twin", true, 4);
        const Run run = space.cascade({"diff", "a.jsonl", "-", "--json"}, b);
        QCOMPARE(run.status, 1);
        QCOMPARE(changesIn(run), (QStringList{"gone removed", "twin changed", "new added"}));
        QCOMPARE(run.lines()[1]["scoreA"], 29 * 5);
        QCOMPARE(run.lines()[1]["scoreB"], 29 * 6);
        QCOMPARE(run.lines()[1]["index"], 3);
        QVERIFY(run.lines()[2]["scoreA"].isNull());
        VERIFY_CONTAINS(run.err, "5 hands: 1 changed, 1 added, 1 removed, 2 the same.");
    }

    void longRunsThatPartWaysAreStillPairedInBothFormats() {
        constexpr int hands = 1500;
        const QString old = QString::fromStdString(goldenLine("%1", true, 3));
        std::string a;
        std::string b;
        for (int i = 0; i < hands; ++i) {
            a += old.arg(i).toStdString();
            const int moved = i < 1100 ? i : 1100 + i * 151 % 400;
            b += moved == 1234 ? goldenLine("1234", true, 4) : old.arg(moved).toStdString();
        }
        const Workspace space;
        space.write("a.jsonl", a);
        space.write("b.jsonl", b);
        QCOMPARE(space.cascade({"convert", "b.jsonl", "b.cascade"}).status, 0);
        for (const char* file : {"b.jsonl", "b.cascade"}) {
            const Run run = space.cascade({"diff", "a.jsonl", file, "--json", "--threads", "2"});
            QCOMPARE(changesIn(run), QStringList{"1234 changed"});
            VERIFY_CONTAINS(run.err, "1,499 the same");
        }
    }

    void aBalanceChangeReachesHandsThatCarryTheirNumbers() {
        const Workspace space;
        space.write("3.json", magicianRules(3));
        space.write("4.json", magicianRules(4));
        space.cascade({"simulate", "--hands", "50", "--rules", "3.json", "--out", "run.jsonl"});
        const QStringList preview{"diff", "run.jsonl", "--rules-a", "3.json", "--rules-b", "4.json"};
        const Run run = space.cascade(preview);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "hands  the magician: +3 mult → +4 mult\n");
        VERIFY_CONTAINS(run.out, "gain and 0 lose");
        QCOMPARE(space.cascade(preview + QStringList{"--as-written"}).status, 0);
    }

    void whatCannotBeComparedIsNeverTheSame() {
        const Workspace space;
        space.write("a.jsonl", goldenLine("a", true, 3));
        space.write("bad.jsonl", goldenLine("a", true, 3) + "{oops\n");
        QCOMPARE(space.cascade({"diff", "a.jsonl", "a.jsonl"}).status, 0);
        QCOMPARE(space.cascade({"diff", "a.jsonl", "bad.jsonl"}).status, 2);
        QCOMPARE(space.cascade({"diff", "a.jsonl", "absent.jsonl"}).status, 2);
        QCOMPARE(space.cascade({"diff", "a.jsonl", "a.jsonl", "--track", "harness"}).status, 2);
        QCOMPARE(space.cascade({"diff", "a.jsonl"}).status, 2);
    }

    void theOrderOfASpecsMembersIsNoChange() {
        const Workspace space;
        const std::string archetype = R"("archetype": {"id": "a", "mult": 2, "level": 3})";
        const std::string arcana = R"("arcana": [{"id": "b", "mult": 1, "age": 4}])";
        space.write("a.jsonl",
                    R"({"id": "h", "spec": {"cards": ["KS", "9H"], )" + archetype + ", " + arcana + "}}");
        space.write("b.jsonl",
                    R"({"id": "h", "spec": {"cards": ["KS", "9H"], )" + arcana + ", " + archetype + "}}");
        QCOMPARE(space.cascade({"diff", "a.jsonl", "b.jsonl"}).status, 0);
    }

    void aPreviewRescoresRecordedHandsUnderAnEditedRule() {
        const Workspace space;
        const auto rulesFor = [](const std::string& suits) {
            return R"({"learned": true, "arcana": {"anvil": {"chips": 12, "each": {"suits": [)" + suits +
                   "]}}}}";
        };
        space.write("a.json", rulesFor(R"("C")"));
        space.write("b.json", rulesFor(R"("C", "S")"));
        // The archetype is on trust: (20 + 10 + 12) × 2, and with spades 12 chips more.
        space.write(
            "run.json",
            R"({"spec": {"cards": ["KS", "QC"], "archetype": "stand", "arcana": ["anvil"]}, "harness": {"events": [)"
            R"({"type": "PipScore", "addChips": 10}, {"type": "PipScore", "addChips": 10},)"
            R"({"type": "HandArchetypeScore", "source": "stand", "addChips": 10, "addMult": 2},)"
            R"({"type": "ArcanumAdditive", "source": "anvil", "slot": 0, "addChips": 12, "addMult": 0},)"
            R"({"type": "FinalScore", "score": 84}]}})");
        const QStringList preview{"diff", "run.json", "--rules-a", "a.json", "--rules-b", "b.json"};
        // A resolver knows nothing of the edit, so it is not asked.
        for (const QStringList& more : {QStringList(), QStringList{"--resolver", "false"}}) {
            const Run run = space.cascade(preview + more);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.out, "the anvil: +12 chips for each club → +12 chips for each spade or club");
            VERIFY_CONTAINS(run.out, "+24");
        }
    }

    void anEditedRuleIsNotMadeUpForByAnotherConvention() {
        const Workspace space;
        space.write("a.json", R"({"learned": true, "archetypes": {"stand": {"mult": 2}}})");
        space.write("b.json", R"({"learned": true, "archetypes": {"stand": {"mult": 1}}})");
        // A mult that starts at 1 would fit this recording to the edited rule.
        space.write(
            "run.json",
            R"({"spec": {"cards": ["KS"], "archetype": "stand"}, "harness": {"events": [)"
            R"({"type": "PipScore"}, {"type": "HandArchetypeScore", "mult": 2}, {"type": "FinalScore", "score": 20}]}})");
        VERIFY_CONTAINS(space.cascade({"diff", "run.json", "--rules-a", "a.json", "--rules-b", "b.json"}).out,
                        "from 20.0 to 10.0");
    }
};

CASCADE_SUITE(DiffTest)

} // namespace cascade::testing

#include "diff_test.moc"
