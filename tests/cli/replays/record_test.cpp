#include "model/scoring/limits.h"
#include "recorder/live/listener.h"
#include "tests/cli/replays/running_cascade.h"
#include "tests/support/suite.h"

#include <QTcpSocket>

namespace cascade::testing {

class RecordTest : public QObject {
    Q_OBJECT

    struct Game {
        explicit Game(quint16 port) {
            socket.connectToHost(QHostAddress::LocalHost, port);
            socket.waitForConnected(-1);
        }
        void send(const std::string& text) {
            socket.write(QByteArray::fromStdString(text));
            while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(-1)) {
            }
        }
        QTcpSocket socket;
    };

    static ReadBack recorded(const Workspace& space) { return readBack(space.read("run.cascade")); }

    /// A line passes through only once the hands before it are in the file.
    static void sendAndAwait(RunningCascade& recorder, const std::string& text) {
        recorder.send(text + "done\n");
        recorder.awaitOutput("done");
        recorder.process.readAll();
    }

    /// Takes up every connection with a game whose `text` draws a remark.
    static std::list<Game> crowdOf(RunningCascade& recorder, const std::string& text) {
        const quint16 port = recorder.awaitPort();
        std::list<Game> games;
        for (size_t i = 1; i <= mostConnections; ++i) {
            games.emplace_back(port).send(text);
            recorder.awaitRemark(QString("connection %1:1").arg(i));
        }
        return games;
    }

private slots:
    void handsAreKeptAndTheRestOfALogPassesThrough() {
        const Workspace space;
        const Run run = space.cascade({"record", "run.cascade"}, "Launching\r\n" + plainRecord("a") +
                                                                     "Reloaded\n" + plainRecord("b") + "bye");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "Launching\r\nReloaded\nbye");
        QCOMPARE(recorded(space).ids(), "a b");
        QCOMPARE(filesIn(space), QStringList{"run.cascade"});
    }

    void aKilledRecorderLosesNothingAndCanBeResumed() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade"});
        sendAndAwait(recorder, "{\"ruleset\":{\"name\":\"old\"}}\n" + plainRecord("a"));
        sendAndAwait(recorder, plainRecord("b"));
        recorder.process.kill();
        recorder.process.waitForFinished(-1);
        QCOMPARE(space.cascade({"check", "run.cascade"}).status, 0);

        space.write("run.cascade", space.read("run.cascade") + "half a frame");
        QCOMPARE(space.cascade({"record", "run.cascade", "--append"}, plainRecord("c")).status, 0);
        QCOMPARE(space.cascade({"record", "run.cascade", "--append"}, plainRecord("d")).status, 0);
        const ReadBack read = recorded(space);
        QCOMPARE(read.ids(), "a b c d");
        QCOMPARE(read.errors + read.warnings, "");
        QCOMPARE(read.hands[1].embeddedRules->name, "old");
        QVERIFY(!read.hands[2].embeddedRules);
        QCOMPARE(space.read("run.cascade"), replayOf(read.hands));
    }

    void aFileHasOneWriter() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade"});
        sendAndAwait(recorder, plainRecord("a"));
        QFile::link(space.path("run.cascade"), space.path("link.cascade"));
        for (const QStringList& command : {QStringList{"record", "link.cascade", "--append"},
                                           {"record", "run.cascade", "--force"},
                                           {"convert", "-", "run.cascade", "--force"}}) {
            const Run second = space.cascade(command, plainRecord("intruder"));
            QCOMPARE(second.status, 2);
            VERIFY_CONTAINS(second.err, "being recorded to");
        }
        QCOMPARE(recorder.stop().status, 0);
        QCOMPARE(recorded(space).ids(), "a");
    }

    void aDamagedReplayIsNotAppendedTo() {
        const Workspace space;
        const std::string cut = replayOf(dealtHands(4), 2).substr(0, 200);
        space.write("run.cascade", cut);
        VERIFY_CONTAINS(space.cascade({"record", "run.cascade", "--append"}, plainRecord("a")).err,
                        "cascade repair");
        QCOMPARE(space.read("run.cascade"), cut);
    }

    void aFullDiskLeavesTheEarlierHandsReadable() {
        const Workspace space;
        space.cascade({"record", "run.cascade"}, plainRecord("early"));
        space.write("more.jsonl", jsonLines(dealtHands(200)));
        const Run run = space.shell(R"(ulimit -f 2; "$0" record run.cascade --append < more.jsonl)");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "run.cascade: cannot be written");
        QCOMPARE(recorded(space).ids(), "early");
        QCOMPARE(recorded(space).errors, "");
    }

    void jsonLinesCanBeRecordedAndAppendedTo() {
        const Workspace space;
        space.cascade({"record", "run.jsonl"}, "{\"ruleset\":{}}\n" + plainRecord("a"));
        space.cascade({"record", "run.jsonl", "--append"}, plainRecord("b"));
        QCOMPARE(space.read("run.jsonl"),
                 "{\"ruleset\":{}}\n" + plainRecord("a") + "{\"ruleset\":null}\n" + plainRecord("b"));
    }

    void badSendersHarmNoOther() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade", "--listen", "0"});
        const quint16 port = recorder.awaitPort();
        Game stalled(port);
        stalled.send("{\"ruleset\":{\"name\":\"stalled\"}}\n" + plainRecord("never").substr(0, 30));
        Game malformed(port);
        malformed.send("{\"spec\": 1}\n");
        recorder.awaitRemark("connection 2:1: spec");
        Game oversized(port);
        oversized.send("{" + std::string(limits::recordBytes + 100, ' '));
        recorder.awaitRemark("limit of 4 MiB");
        Game healthy(port);
        healthy.send(plainRecord("healthy"));
        QCOMPARE(recorder.stop().status, 2);
        QCOMPARE(recorded(space).ids(), "healthy");
        QVERIFY(!recorded(space).hands[0].embeddedRules);
    }

    void aWebPageCannotFeedThePort() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade", "--listen", "0"});
        Game page(recorder.awaitPort());
        page.send("POST / HTTP/1.1\r\nContent-Type: text/plain\r\n\r\n\n" + plainRecord("forged"));
        recorder.awaitRemark("dropped: it sent an HTTP request");
        QCOMPARE(recorder.stop().status, 0);
        QCOMPARE(recorded(space).ids(), "");
    }

    void idleConnectionsCannotLockAGameOut() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade", "--listen", "0"});
        const auto idle = crowdOf(recorder, "idle\n");
        Game late(recorder.awaitPort());
        late.send(plainRecord("late"));
        recorder.awaitRemark("idlest of 64 connections");
        recorder.stop();
        QCOMPARE(recorded(space).ids(), "late");
    }

    void displacingASenderFailsTheRecording() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade", "--listen", "0"});
        const auto senders = crowdOf(recorder, "{\"cards\": [], \"goldn\": 1, \"harnes\": 1}\n");
        const Game late(recorder.awaitPort());
        recorder.awaitRemark("idlest");
        QCOMPARE(recorder.stop().status, 2);
    }

    void droppingAConnectionThatHasHandsFailsTheRecording() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade", "--listen", "0"});
        Game game(recorder.awaitPort());
        game.send("\x01" + plainRecord("a"));
        recorder.awaitRemark("dropped");
        QCOMPARE(recorder.stop().status, 2);
    }

    void aPromptAndAPrintedMapPassThrough() {
        const Workspace space;
        RunningCascade recorder(space, {"record", "run.cascade"});
        recorder.send("{hp: 3}\n{}\nChoose a device: ");
        recorder.awaitOutput("device: ");
        recorder.send("1\n" + plainRecord("a"));
        const Run run = recorder.finish();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "{hp: 3}\n{}\nChoose a device: 1\n");
        QCOMPARE(recorded(space).ids(), "a");
    }
};

CASCADE_SUITE(RecordTest)

} // namespace cascade::testing

#include "record_test.moc"
