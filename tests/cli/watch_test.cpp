#include "app/tasks/pipeline/settle_profile.h"
#include "app/tasks/watch/what_moved.h"
#include "recorder/game/shell_command.h"
#include "tests/cli/replays/running_cascade.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class WatchTest : public QObject {
    Q_OBJECT

    /// The worked example as recorded by a game whose magician gives this mult. The demo's rules say 4.
    static Hand withMagician(const std::string& id, double mult, Suit kingsSuit) {
        Hand hand = handFrom(workedExample);
        hand.id = id;
        hand.spec.cards.back().suit = kingsSuit;
        hand.addTrack(TrackId::Harness) = trackWithMagician(mult, hand.spec);
        return hand;
    }
    static std::string magicians(double first, double second, double third) {
        return jsonLines({withMagician("a", first, Suit::Clubs), withMagician("b", second, Suit::Hearts),
                          withMagician("c", third, Suit::Spades)});
    }
    static std::string moved(const std::string& before, const std::string& after) {
        const Workspace space;
        CheckHistory history;
        std::string news;
        for (const std::string& hands : {before, after}) {
            Pass pass{.paths = {space.write("h.jsonl", hands).toStdString()}, .settings = demoSettings()};
            settleProfile(pass);
            news = history.add(stampCheck(pass));
        }
        return news;
    }
    static std::string gameWithMult(int mult) { return resolverAnswering(plainAnswer(mult)).toStdString(); }

    Workspace settings_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", settings_.path().toUtf8()); }

    void theNewsCountsTheReportsThatABugLeftOrReached() {
        QCOMPARE(moved(magicians(3, 3, 3), magicians(4, 4, 4)),
                 "The magician bug is gone from 3 of 3 reports. Nothing else changed.");
        QCOMPARE(moved(magicians(3, 3, 3), magicians(3, 4, 3)),
                 "The magician bug is gone from 1 of 3 reports. Nothing else changed.");
        QCOMPARE(moved(magicians(4, 4, 4), magicians(3, 3, 4)),
                 "New in 2 reports: the magician gives +3 mult, not +4. Nothing else changed.");
        QCOMPARE(moved(magicians(3, 3, 4), magicians(3, 3, 4)), "No verdict or score changed.");
    }

    void aBugIsNotGoneFromAHandThatIsLostOrWrongInANewWay() {
        const std::string one = jsonLines({withMagician("a", 4, Suit::Clubs)});
        QCOMPARE(moved(magicians(3, 3, 3), one),
                 "The magician bug is gone from 1 of 3 reports. 2 hands are no longer there.");
        const std::string news = moved(magicians(3, 3, 3), magicians(6, 6, 6));
        VERIFY_CONTAINS(news, "the magician gives +6 mult, not +4");
        QVERIFY(news.find("gone") == std::string::npos);
    }

    void aScoreThatMovesUnderTheSameVerdictIsNotNothing() {
        const auto unrecorded = [](const std::string& mult) {
            return R"({"id": "x", "spec": {"cards": ["KS"], "archetype": {"id": "own", "mult": )" + mult +
                   "}}}\n";
        };
        QCOMPARE(moved(magicians(3, 3, 3) + unrecorded("2"), magicians(4, 4, 4) + unrecorded("3")),
                 "The magician bug is gone from 3 of 3 reports. 1 hand scores differently, with the same "
                 "verdict.");
    }

    void aCommandNamesWhatItReadsAndNotWhatItWrites() {
        const Workspace space;
        for (const char* name : {"my game/run", "my game/data.json", "my game/asked", "my game/errors"}) {
            space.write(name, "");
        }
        const auto at = [&](const QString& name) { return space.path("my game/" + name).toStdString(); };
        auto files =
            filesNamedBy({"cd 'my game' && tee asked | ./run resolve --data=data.json out/later 2>errors",
                          space.path().toStdString()});
        QVERIFY(files.at(0).ends_with("/tee"));
        files.erase(files.begin());
        QCOMPARE(files, (std::vector{at("run"), at("data.json"), at("out/later")}));
    }

    void aSavedSourceIsBuiltAndCheckedAndAFailedBuildIsShown() {
        const Workspace space;
        space.write("h.jsonl", plainRecord("a"));
        space.write("lib/game.sh", gameWithMult(12));
        const auto useBuild = [&](const std::string& build) {
            space.write("cascade.json",
                        QString(R"({"resolver": "sh out/game", "sources": "lib", "build": "%1"})")
                            .arg(build.c_str())
                            .toStdString());
        };
        useBuild("true");
        QCOMPARE(space.cascade({"allow"}).status, 0);
        const std::string build =
            "sh -n lib/game.sh && mkdir -p out && cp lib/game.sh new && mv new out/game";
        useBuild(build);
        const Run refused = space.cascade({"check", "h.jsonl", "--watch"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "a build that you have not approved: " + build);
        QVERIFY(!QFile::exists(space.path("out")));
        VERIFY_CONTAINS(space.cascade({"allow"}).out, "may now build with: " + build);

        RunningCascade watching(space, {"check", "h.jsonl", "--watch"});
        watching.awaitOutput("0 agree, 1 diverges");
        watching.awaitRemark("Watching");
        space.write("lib/game.sh", "if");
        watching.awaitRemark(R"((?i)syntax error[^\n]*\nerror: the build exited with status 2.*stale)");
        space.write("lib/game.sh", gameWithMult(11));
        watching.awaitOutput("is gone from 1 of 1 report. Nothing else changed.");
        VERIFY_CONTAINS(watching.stop().out, "1 agrees, 0 diverge");
    }

    void whatCanBeReadOnlyOnceCannotBeWatched() {
        const Run run = Workspace().cascade({"triage", "-", "--watch"}, plainRecord("a"));
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "can be read only once");
    }
};

CASCADE_SUITE(WatchTest)

} // namespace cascade::testing

#include "watch_test.moc"
