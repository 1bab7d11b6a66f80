#include "tests/cli/replays/running_cascade.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class ChangingFilesTest : public QObject {
    Q_OBJECT

    /// Blesses `file` through a resolver that first runs `meanwhile`.
    static Run blessDuring(const Workspace& space, const QString& file, const QString& meanwhile) {
        return space.cascade(
            {"bless", file, "--resolver", meanwhile + "; " + resolverAnswering(plainAnswer())});
    }
    static QString self() { return "'" + programPath() + "'"; }
private slots:
    void blessLeavesAFileThatWasAppendedToOrSavedMeanwhile() {
        for (const QString file : {"run.jsonl", "run.cascade"}) {
            const Workspace space;
            space.cascade({"record", file}, plainRecord("a"));
            space.write("more.jsonl", plainRecord("b"));
            const Run run = blessDuring(space, file, self() + " record " + file + " --append < more.jsonl");
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "changed by something else");
            QCOMPARE(readBack(space.read(file)).ids(), "a b");
        }
        const Workspace space;
        space.write("run.jsonl", plainRecord("a") + "\n");
        space.write("edited", plainRecord("a") + " ");
        QCOMPARE(blessDuring(space, "run.jsonl", "mv edited run.jsonl").status, 2);
        QCOMPARE(space.read("run.jsonl"), plainRecord("a") + " ");
    }

    void ofTwoMergesIntoOneInputTheLaterIsRefused() {
        const Workspace space;
        space.write("all.jsonl", plainRecord("old"));
        space.write("b.jsonl", plainRecord("b"));
        // It opens the pipe once it has read all.jsonl, and the other merge runs before the pipe is fed.
        const Run run =
            space.shell("mkfifo slow; \"$0\" merge all.jsonl all.jsonl slow -f --threads 1 & "
                        "{ \"$0\" merge all.jsonl all.jsonl b.jsonl -f >&2; cat b.jsonl; } > slow; wait $!");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "changed by something else");
        QCOMPARE(readBack(space.read("all.jsonl")).ids(), "old b");
    }

    void aRecordingWhoseFileIsReplacedSparesTheNewcomerAndKeepsItsHands() {
        for (const QString suffix : {".cascade", ".jsonl"}) {
            for (const bool oneMore : {false, true}) {
                const Workspace space;
                RunningCascade recorder(space, {"record", "run" + suffix});
                recorder.send(plainRecord("a") + "stored\n");
                recorder.awaitOutput("stored");
                QFile::remove(space.path("run" + suffix));
                space.write("run" + suffix, "newcomer");
                recorder.send(oneMore ? plainRecord("b") : "");
                const Run run = recorder.finish();
                QCOMPARE(run.status, 2);
                VERIFY_CONTAINS(run.err, "run-rescued-1");
                QCOMPARE(space.read("run" + suffix), "newcomer");
                QCOMPARE(readBack(space.read("run-rescued-1" + suffix)).ids(), oneMore ? "a b" : "a");
            }
        }
    }

    void forceReplacesNothingUntilAHandArrives() {
        const Workspace space;
        const std::string old = replayOf(dealtHands(2));
        space.write("run.cascade", old);
        QCOMPARE(space.cascade({"record", "run.cascade", "--force"}, old).status, 2);
        QCOMPARE(space.cascade({"record", "run.cascade", "--force"}, "{\"spec\": 1}\n").status, 2);
        QCOMPARE(space.read("run.cascade"), old);
        QCOMPARE(space.cascade({"record", "run.cascade", "--force"}, plainRecord("a")).status, 0);
        QCOMPARE(readBack(space.read("run.cascade")).ids(), "a");
    }

    void aRulesetIsNotAppendedTo() {
        const Workspace space;
        for (const std::string rules : {"{\"name\": \"mine\"}\n", "{\"ruleset\": {}}\n"}) {
            space.write("rules.json", rules);
            QCOMPARE(space.cascade({"record", "rules.json", "--append"}, plainRecord("a")).status, 2);
            QCOMPARE(space.read("rules.json"), rules);
        }
        space.write("hands.json", plainRecord("a"));
        QCOMPARE(space.cascade({"record", "hands.json", "--append"}, plainRecord("b")).status, 0);
    }

    void standardInputCountsAsTheFileThatItIs() {
        const Workspace space;
        const std::string text = plainRecord("a") + "{\"spec\": 1}\n";
        for (const QString command : {"record a.jsonl --append", "convert - a.jsonl --force"}) {
            space.write("a.jsonl", text);
            QCOMPARE(space.shell("ulimit -f 100; \"$0\" " + command + " < a.jsonl").status, 2);
            QCOMPARE(space.read("a.jsonl"), text);
        }
        space.write("hands", text);
        space.shell("\"$0\" check - --junit hands < hands");
        QCOMPARE(space.read("hands"), text);
    }

    void anErrorAboutALockSaysHowToClearIt() {
        const Workspace space;
        space.write("run.cascade.lock", "");
        const Run run = space.cascade({"record", "run.cascade"});
        VERIFY_CONTAINS(run.err, "If none is running, delete ");
        VERIFY_CONTAINS(run.err, "run.cascade.lock");
    }

    void aFileThatAnotherProgramWritesToIsNotRewritten() {
        if (!QFile::exists("/proc/self/fd")) {
            QSKIP("only Linux tells who has a file open");
        }
        for (const QStringList& command : {QStringList{"bless", "run.jsonl", "--from", "harness"},
                                           {"bless", "run.cascade", "--from", "harness"},
                                           {"merge", "run.jsonl", "run.jsonl", "--force"}}) {
            const Workspace space;
            space.cascade({"record", command[1]}, plainRecord("a"));
            QFile held(space.path(command[1]));
            QVERIFY(held.open(QIODevice::Append));
            const Run run = space.cascade(command);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err,
                            "process " + std::to_string(QCoreApplication::applicationPid()) + " has it open");
            held.close();
            QVERIFY(held.open(QIODevice::ReadOnly));
            QCOMPARE(space.cascade(command).status, 0);
        }
    }
};

CASCADE_SUITE(ChangingFilesTest)

} // namespace cascade::testing

#include "changing_files_test.moc"
