#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QFile>

namespace cascade::testing {

class ProjectTest : public QObject {
    Q_OBJECT

    static constexpr auto twenty = R"({"id": "h", "spec": {"cards": ["KS", "QH"], "archetype": "own"}})";

    /// Under it `twenty` scores 20 × `mult`.
    static std::string rulesWithMult(int mult) {
        return R"({"archetypes": {"own": {"mult": )" + std::to_string(mult) + "}}}";
    }
    /// A project whose resolver scores 77, and leaves the file "ran" where it runs.
    static void writeResolverProject(const Workspace& space, const QString& folder) {
        space.write(folder + "/game.sh", "touch ran; while read -r spec; do echo '{\"events\": [{\"type\": "
                                         "\"FinalScore\", \"score\": 77}]}'; done");
        space.write(folder + "/cascade.json", R"({"resolver": "sh game.sh"})");
    }
    static Run cascadeIn(const Workspace& space, const QString& folder, const QStringList& arguments,
                         std::string_view input = twenty) {
        QDir().mkpath(space.path(folder));
        return space.shell(R"(cd "$1" && shift && exec "$0" "$@")", QStringList{folder} + arguments, input);
    }
    /// The score of `twenty`, or the exit status negated.
    static int scoreIn(const Workspace& space, const QString& folder, const QStringList& more = {}) {
        const Run run = cascadeIn(space, folder, QStringList{"resolve", "-", "--json"} + more);
        return run.status == 0 ? run.lines().at(0)["score"].toInt() : -run.status;
    }

    Workspace settings_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", settings_.path().toUtf8()); }

    void itIsFoundUpwardWithPathsRelativeToItAndFlagsWin() {
        const Workspace space;
        space.write("game/cascade.json", "\xEF\xBB\xBF{\r\n\"rules\": \"data/two.json\"\r\n}\r\n");
        space.write("game/data/two.json", rulesWithMult(2));
        const QString three = space.write("three.json", rulesWithMult(3));
        QCOMPARE(scoreIn(space, "game/lib/deep"), 40);
        QCOMPARE(scoreIn(space, "game/lib", {"--rules", three}), 60);
        QCOMPARE(scoreIn(space, "game", {"--no-project"}), -2);
        QCOMPARE(scoreIn(space, ".", {"--project", "game/cascade.json"}), 40);
        QCOMPARE(scoreIn(space, ".", {"--project", "three.json"}), -2);
    }

    void aFoundResolverRunsOnlyOnceThatCommandIsAllowedForThatFile() {
        const Workspace space;
        writeResolverProject(space, "game");
        space.write("game/h.jsonl", plainRecord("a"));
        for (const QString command :
             {"check", "resolve", "explain", "triage", "shrink", "export-test", "strength", "bless"}) {
            const Run run = cascadeIn(space, "game", {command, "h.jsonl"});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "sh game.sh. If you trust it, run cascade allow");
        }
        QCOMPARE(cascadeIn(space, "game", {"diff", "h.jsonl", "h.jsonl"}).status, 0);
        QCOMPARE(cascadeIn(space, "game", {"convert", "h.jsonl", "-"}).status, 0);
        QCOMPARE(cascadeIn(space, "game", {"init"}).status, 0);
        QCOMPARE(scoreIn(space, "game"), -2);
        QVERIFY(!QFile::exists(space.path("game/ran")));

        VERIFY_CONTAINS(cascadeIn(space, "game/lib", {"allow"}).out, "may now run: sh game.sh");
        QCOMPARE(scoreIn(space, "game/lib"), 77);
        QVERIFY(QFile::exists(space.path("game/ran")));

        writeResolverProject(space, "copy");
        QCOMPARE(scoreIn(space, "copy"), -2);
        QFile::remove(space.path("copy/cascade.json"));
        QVERIFY(QFile::link(space.path("game/cascade.json"), space.path("copy/cascade.json")));
        QCOMPARE(scoreIn(space, "copy"), -2);
        space.write("game/cascade.json", R"({"resolver": "sh ./game.sh"})");
        QCOMPARE(scoreIn(space, "game"), -2);
    }

    void namingItIsApprovalForThatRunOnly() {
        const Workspace space;
        writeResolverProject(space, "game");
        QCOMPARE(scoreIn(space, ".", {"--project", "game/cascade.json"}), 77);
        QCOMPARE(scoreIn(space, "game"), -2);
    }

    void oneInAFolderOfReportsIsNeitherUsedNorReadAsHands() {
        const Workspace space;
        writeResolverProject(space, "inbox");
        space.write("inbox/other.json", R"({"resolver": "sh game.sh"})");
        space.write("inbox/h.jsonl", plainRecord("a"));
        const Run run = space.cascade({"check", "inbox"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "passed over");
        QVERIFY(!QFile::exists(space.path("inbox/ran")));
    }

    void handsOrRulesThatHappenToHaveItsNameAreNoProject() {
        const Workspace space;
        space.write("cascade.json", plainRecord("a") + plainRecord("b"));
        VERIFY_CONTAINS(space.cascade({"check", "."}).out, "2 hands");
        space.write("cascade.json", rulesWithMult(2));
        QCOMPARE(scoreIn(space, ".", {"--rules", "cascade.json"}), 40);
    }

    void aMistakeInItIsNamedAndItCannotNameAnOutput() {
        const Workspace space;
        const auto check = [&](std::string_view project) {
            space.write("cascade.json", project);
            return space.cascade({"check", "-"}, plainRecord("a"));
        };
        VERIFY_CONTAINS(check("{\n\"rules\": rules.json}").err, "cascade.json:2: not valid JSON");
        VERIFY_CONTAINS(check(R"({"rules": 5})").err, "cascade.json: rules: must be a string");
        QCOMPARE(check(R"({"resolver-timeout": -1})").status, 2);
        VERIFY_CONTAINS(check(R"({"resolvr": "x"})").err, "did you mean \"resolver\"");
        QCOMPARE(check(R"({"strictTiming": true, "exact": true, "amounts": "recorded"})").err, "");
        QCOMPARE(check(R"({"junit": "out.xml"})").status, 0);
        QVERIFY(!QFile::exists(space.path("out.xml")));
    }

    void itsRulesAndMapDoNotGetInTheWayOfCalibrateConvertOrBless() {
        const Workspace space;
        space.write("cascade.json", R"({"rules": "rules.json", "map": "map.json"})");
        space.write("map.json", R"({"fields": {"hits": "hitCount"}})");
        space.write("rules.json", "");
        space.write("run.cascade", replayOf(dealtHands(20)));
        QCOMPARE(space.cascade({"calibrate", "run.cascade"}).status, 0);
        space.write("rules.json", rulesWithMult(2));
        QCOMPARE(space.cascade({"convert", "-", "-", "--where", "score=40"}, twenty).lines().size(), 1U);
        space.write("h.jsonl", twenty);
        QCOMPARE(space.cascade({"bless", "h.jsonl"}).status, 0);
        VERIFY_CONTAINS(space.read("h.jsonl"), R"("score":40)");
    }

    void initOverwritesNothingAndCheckingWorksAtOnce() {
        const Workspace space;
        space.write("lib/cascade_adapter.dart", "mine");
        const Run run = space.cascade({"init"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "Kept lib/cascade_adapter.dart");
        VERIFY_CONTAINS(run.out, "cascade calibrate");
        QCOMPARE(space.read("lib/cascade_adapter.dart"), "mine");
        VERIFY_CONTAINS(space.read("tool/cascade_resolver.dart"), "serveResolver");
        QCOMPARE(space.cascade({"check", "-"}, plainRecord("a")).status, 0);

        writeResolverProject(space, "game");
        QFile::remove(space.path("game/cascade.json"));
        QCOMPARE(cascadeIn(space, "game", {"init", "--resolver", "sh game.sh"}).status, 0);
        QCOMPARE(scoreIn(space, "game"), 77);
    }

    void anExportedTestUsesTheProjectsTemplateAndIsNamedAfterTheBug() {
        const Workspace space;
        space.cascade({"init"});
        Hand hand = handFrom(workedExample);
        hand.addTrack(TrackId::Harness) = trackWithMagician(3);
        const std::string record = jsonLines({hand});
        const QStringList arguments{"export-test", "-", "--out", "test", "--rules", "demo"};
        QCOMPARE(space.cascade(arguments, record).status, 0);
        const QStringList names = QDir(space.path("test")).entryList({"magician_*_test.dart"});
        QCOMPARE(names.size(), 1);
        VERIFY_CONTAINS(space.read("test/" + names[0]), "package:test/test.dart");
        QCOMPARE(space.cascade(arguments, record).status, 2);
    }

    void withNoTemplateATestImportsTheNearestPackage() {
        const Workspace space;
        const auto exportedIn = [&](const QString& folder) {
            return cascadeIn(space, folder, {"export-test", "-"}, plainRecord("a"));
        };
        space.write("game/pubspec.yaml", "name: river\n");
        VERIFY_CONTAINS(exportedIn("game/reports").out, "package:river/cascade_adapter.dart");
        const Run unknown = exportedIn("elsewhere");
        QVERIFY(unknown.out.find("example_game") == std::string::npos);
        VERIFY_CONTAINS(unknown.err, "no pubspec.yaml names your game");
    }
};

CASCADE_SUITE(ProjectTest)

} // namespace cascade::testing

#include "project_test.moc"
