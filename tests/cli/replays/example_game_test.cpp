#include "tests/cli/replays/running_cascade.h"
#include "tests/support/example_game.h"
#include "tests/support/suite.h"

namespace cascade::testing {

/// The Dart example game against the real commands.
class ExampleGameTest : public QObject {
    Q_OBJECT

    /// Thirty healthy hands with everything that must not raise an alarm.
    static std::string deal(const QStringList& more) {
        const QStringList awkward{"deal", "30",       "5",   "--coded-charm", "--skips",
                                  "0.3",  "--pauses", "0.2", "--hitches",     "0.3"};
        return Workspace().run(exampleGame(), awkward + more).out;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_DART(); }

    void theHealthyGameRaisesNoAlarmByAnyRoute() {
        const Workspace space;
        space.cascade({"record", "amounts.cascade"}, deal({}));
        space.cascade({"record", "ids.cascade"}, deal({"--ids", "--embed-rules"}));
        for (const QStringList& route :
             {QStringList{"amounts.cascade"},
              {"ids.cascade", "--amounts", "recorded"},
              {"ids.cascade", "--amounts", "recorded", "--resolver", exampleResolver()}}) {
            const Run run = space.cascade(QStringList{"check"} + route);
            VERIFY_CONTAINS(run.out, "30 agree");
            QCOMPARE(run.status, 0);
        }
        // Ids alone cannot account for the charm that is code.
        QCOMPARE(space.cascade({"check", "ids.cascade"}).status, 1);
        VERIFY_CONTAINS(space.cascade({"check", "ids.cascade", "--resolver", exampleResolver()}).out,
                        "does not do what its rules say");
    }

    void everySinkDeliversTheSameHands() {
        const Workspace space;
        const std::vector<std::string> expected = readBack(deal({"--embed-rules"})).records();
        QCOMPARE(expected.size(), 30U);

        QCOMPARE(space.cascade({"record", "log.cascade"}, deal({"--embed-rules", "--sink", "log"})).status,
                 0);
        QCOMPARE(readBack(space.read("log.cascade")).records(), expected);

        RunningCascade recorder(space, {"record", "socket.cascade", "--listen", "0"});
        deal({"--embed-rules", "--sink", QString("socket:%1").arg(recorder.awaitPort())});
        QCOMPARE(recorder.stop().status, 0);
        QCOMPARE(readBack(space.read("socket.cascade")).records(), expected);

        QCOMPARE(readBack("It looked low:\n" + deal({"--embed-rules", "--sink", "ring"})).records(),
                 std::vector(expected.end() - 20, expected.end()));
    }

    void itsOwnJsonReadsThroughItsMap() {
        const Workspace space;
        const QString map = sourcePath("recorder/dart/example/map.json");
        QCOMPARE(space.cascade({"record", "raw.cascade", "--map", map}, deal({"--raw"})).status, 0);
        VERIFY_CONTAINS(space.cascade({"check", "raw.cascade"}).out, "30 agree");
        VERIFY_CONTAINS(space.cascade({"check", "-", "--map", map}, deal({"--raw"})).out, "30 agree");
    }

    void aBugInItsResolverShowsAgainstAHealthyHarness() {
        const Run run = Workspace().cascade(
            {"check", "-", "--json", "--resolver", exampleResolver("kingThirteen")}, deal({}));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.lines().at(0)["field"], "addChips");
        QCOMPARE(run.lines().at(0)["expected"], 10);
        QCOMPARE(run.lines().at(0)["actual"], 13);
        QCOMPARE(run.lines().at(0)["track"], "resolver");
    }
};

CASCADE_SUITE(ExampleGameTest)

} // namespace cascade::testing

#include "example_game_test.moc"
