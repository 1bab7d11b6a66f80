#include "tests/support/example_game.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// Bugs in how the example game carries state from hand to hand, from the recordings to a failing test.
class EngineBugsTest : public QObject {
    Q_OBJECT

    Workspace space_;

    QString played(const QString& name, const QStringList& arguments) {
        return space_.write(name, space_.run(exampleGame(), QStringList{"runs"} + arguments).out);
    }
    Run judged(const QStringList& arguments) const {
        return space_.cascade(arguments + QStringList{"--rules", "rules.json"});
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_DART();
        const QString batch = sourcePath("replays/batch/whole-runs.cascade");
        QCOMPARE(space_.cascade({"calibrate", batch, "--out", "rules.json"}).status, 0);
        played("bugs.jsonl", {"700", "2", "--faults", "bonfireSurvivesBust,icicleRefreezes"});
    }

    void freshRunsRaiseNoAlarmAndTheirStepsAreCounted() {
        const Run run = judged({"check", played("fresh.jsonl", {"700", "3"}), "--verbose"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out + run.err, " steps");
    }

    void eachBugIsOneNamedGroup() {
        QStringList causes;
        for (const QJsonObject& group : judged({"triage", "bugs.jsonl", "--json"}).lines()) {
            QCOMPARE(group["track"].toString(), "engine");
            causes << group["cause"].toString();
        }
        causes.sort();
        QCOMPARE(causes, QStringList({"the bonfire's streak is not reset by a bust",
                                      "the icicle's ice starts again at 60, always with meta.afterLoad"}));
    }

    void aMailOfSixHandsIsOneReport() {
        const Run run = judged({"triage", sourcePath("replays/batch/run-report.txt")});
        VERIFY_CONTAINS(run.out, "1 report of 6 hands: no fault found in 0, and 1 diverges, in 1 group");
    }

    void stepsAreFollowedAcrossBlocksAndThreads() {
        const Run inOrder = judged({"check", "bugs.jsonl", "--json", "--threads", "1"});
        const auto ids = [](const Run& run) {
            QStringList all;
            for (const QJsonObject& line : run.lines()) {
                all << line["id"].toString();
            }
            all.sort();
            return all;
        };
        QStringList lines = QString::fromStdString(space_.read("bugs.jsonl")).split('\n');
        std::ranges::reverse(lines);
        space_.write("reversed.jsonl", lines.join('\n').toStdString());
        QCOMPARE(inOrder.status, 1);
        QCOMPARE(ids(judged({"check", "reversed.jsonl", "--json", "--threads", "3"})), ids(inOrder));
        // A hand that is left out of the list is still the earlier one of a step.
        QCOMPARE(ids(judged({"check", "bugs.jsonl", "--json", "--where", "blame:engine"})), ids(inOrder));
    }

    void anExportedTestStatesTheStep() {
        const QString report =
            played("report.txt", {"1000", "2", "--faults", "bonfireSurvivesBust", "--report"});
        const QString id = judged({"check", report, "--json"}).lines().at(0)["id"].toString();
        const Run exported = judged({"export-test", report, "--id", id, "--template", "example"});
        QCOMPARE(runExportedTest(exported.out, "bonfireSurvivesBust").status, 1);
        QCOMPARE(runExportedTest(exported.out, "").status, 0);
    }
};

CASCADE_SUITE(EngineBugsTest)

} // namespace cascade::testing

#include "engine_bugs_test.moc"
