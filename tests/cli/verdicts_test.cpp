#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

/// Records at the edges of the format: NaN, huge numbers, untimed tracks and loosely typed ids.
class VerdictsTest : public QObject {
    Q_OBJECT

    /// (10 + 10) × 2 = 40, with `more` in the spec and `rest` in the record.
    static std::string record(const std::string& more, const std::string& rest) {
        return R"({"spec": {"cards": ["KS"], "archetype": {"id": "a", "chips": 10, "mult": 2}, "engineMomentMinChips": 0)" +
               more + "}, " + rest + "}\n";
    }
    static constexpr auto capped = R"(, "mercyCap": 100)";

private slots:
    void aNanThatWasWrittenAsNullDiverges() {
        const std::string harness =
            R"("harness": {"events": [{"type": "PipScore"},)"
            R"({"type": "HandArchetypeScore", "mult": null}, {"type": "FinalScore", "score": 40}]})";
        const Workspace space;
        QCOMPARE(space.cascade({"check", "-"}, record(capped, harness)).status, 0);
        space.write(
            "nan.json",
            record(capped, harness + R"(, "meta": {"unencodable": {"harness.events[1].mult": "NaN"}})"));
        QCOMPARE(space.cascade({"convert", "nan.json", "nan.cascade"}).status, 0);
        for (const char* file : {"nan.json", "nan.cascade"}) {
            const Run run = space.cascade({"check", file});
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.out, "mult stood at NaN");
        }
        const Run inSpec = space.cascade(
            {"check", "-"},
            record(capped, harness + R"(, "meta": {"unencodable": {"spec.archetype.mult": "NaN"}})"));
        QCOMPARE(inSpec.status, 2);
        VERIFY_CONTAINS(inSpec.err, "spec.archetype.mult: was NaN in the game");
    }

    void aWebBuildsNumbersAreDoubles() {
        const Workspace space;
        const std::string hugeCap = R"(, "mercyCap": 100000000000000000000, "note": "100000000000000000000")";
        QCOMPARE(space.cascade({"check", "-"}, record(hugeCap, R"("harness": {"score": 40})")).status, 0);
        // 40 × 2^55, which the web prints to 17 digits.
        const Run run = space.cascade(
            {"check", "-"},
            record(R"(, "mercyCap": 1e300, "arcana": [{"id": "x", "xMult": 36028797018963968}])",
                   R"("harness": {"score": 1441151880758558700})"));
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "not 1,441,151,880,758,558,720 (the two are one double, as in a web build)");
        const Run past =
            space.cascade({"check", "-"}, record(capped, R"("harness": {"score": 100000000000000000000})"));
        QCOMPARE(past.status, 2);
        VERIFY_CONTAINS(past.err, "harness.score: does not fit in 64 bits");
    }

    void aReplayKeepsATrackUntimed() {
        const Workspace space;
        space.write(
            "quick.json",
            record(
                capped,
                R"("ui": {"untimed": true, "events": [{"type": "PipScore", "atMs": 0},)"
                R"({"type": "HandArchetypeScore", "atMs": 5}, {"type": "FinalScore", "score": 40, "atMs": 9}]})"));
        QCOMPARE(space.cascade({"convert", "quick.json", "quick.cascade"}).err.find("unknown"),
                 std::string::npos);
        QCOMPARE(space.cascade({"check", "quick.cascade"}).status, 0);
        space.cascade({"convert", "quick.cascade", "back.jsonl"});
        VERIFY_CONTAINS(space.read("back.jsonl"), R"("untimed":true)");
    }

    void aTypedIdMayDifferByCaseAndOuterSpaces() {
        const Workspace space;
        space.write(
            "rules.json",
            R"({"archetypes": {"stand": {"mult": 2}}, "arcana": {"sun": {"xMult": 3}, "Moon": {}, "moon": {}}})");
        const QStringList explain{"explain", "-", "--rules", "rules.json", "--json"};
        const QJsonObject line =
            space.cascade(explain, R"({"cards": ["KS"], "archetype": " Stand ", "arcana": ["SUN"]})")
                .lines()
                .at(0);
        QCOMPARE(line["score"], 60);
        QCOMPARE(line["events"][2]["source"], "sun");
        QCOMPARE(
            space.cascade(explain, R"({"cards": ["KS"], "archetype": "stand", "arcana": ["MOON"]})").status,
            2);
        const std::string recorded =
            R"({"spec": {"cards": ["KS"], "archetype": "Stand"}, "harness": {"events": [
            {"type": "PipScore"}, {"type": "HandArchetypeScore", "source": "Stand"}, {"type": "FinalScore", "score": 20}]}})";
        QCOMPARE(space.cascade({"check", "-", "--rules", "rules.json"}, recorded).status, 0);
    }

    void explainShowsTheStepsUpToAnOverflow() {
        const Run run = Workspace().cascade(
            {"explain", "-"},
            R"({"ruleset": {"name": "uncapped"}})"
            "\n" +
                record(R"(, "arcana": [{"id": "x", "xMult": 1e200}, {"id": "y", "xMult": 1e200}])",
                       R"("id": "inf")"));
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.out, "mult 2 × 1e+200 = 2e+200");
        VERIFY_CONTAINS(run.out, "the y multiplies mult. Here chips × mult stops being a finite number");
    }
};

CASCADE_SUITE(VerdictsTest)

} // namespace cascade::testing

#include "verdicts_test.moc"
