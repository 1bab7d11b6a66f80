#include "app/tasks/options/project_file.h"
#include "model/features/simulate/simulation_rules.h"
#include "recorder/files/read_file.h"
#include "recorder/json/ruleset_text.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonDocument>

namespace cascade::testing {

/// The files of replays/compat open whole. The notes among them are opened by triage/notes_test.cpp.
class FrozenFilesTest : public QObject {
    Q_OBJECT

    static QDir folder() { return QDir(sourcePath("replays/compat")).canonicalPath(); }
    static std::string pathOf(const QString& name) { return folder().filePath(name).toStdString(); }
    static std::string textOf(const QString& name) { return readSmallFile(pathOf(name)).value(); }

    static void addRowsFor(const QString& pattern) {
        QTest::addColumn<QString>("name");
        for (const QString& name : folder().entryList({pattern})) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    static Ruleset rulesOf(const QString& name) {
        std::vector<Problem> warnings;
        const Ruleset rules = loadRuleset(pathOf(name), warnings).value();
        return warnings.empty() ? rules : throw std::runtime_error(warnings[0].text());
    }
    static GameFit fitOf(const QString& name) {
        GameFit fit;
        if (const auto applied = applyProject(pathOf(name), allFitOptions, fit); !applied) {
            throw std::runtime_error(applied.error().text());
        }
        trustCommands(fit);
        return fit.projectWarnings.empty() ? fit : throw std::runtime_error(fit.projectWarnings[0].text());
    }
    static int scoreUnder(const QString& rules, const std::string& spec) {
        const Run run =
            Workspace().cascade({"resolve", "-", "--json", "--rules", folder().filePath(rules)}, spec);
        return run.lines().at(0)["score"].toInt();
    }

private slots:
    void aReplayGivesBackTheTextOfItsJsonTwin_data() { addRowsFor("*.cascade"); }
    void aReplayGivesBackTheTextOfItsJsonTwin() {
        QFETCH(QString, name);
        const std::string twin = textOf(QString(name).remove("-live").replace(".cascade", ".jsonl"));
        const Run run = Workspace().cascade({"convert", folder().filePath(name), "-"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines(), Run{.out = twin}.lines());
        // Qt's JSON takes -0.0 for 0, and rounds an integer past 64 bits.
        QCOMPARE(readBack(textOf(name)).records(), readBack(twin).records());
    }

    void aReplayCanBeAppendedTo_data() { addRowsFor("*.cascade"); }
    void aReplayCanBeAppendedTo() {
        QFETCH(QString, name);
        const Workspace space;
        space.write("run.cascade", textOf(name));
        const std::string record = R"({"id":"new","spec":{"cards":["KS"],"gold":3}})";
        QCOMPARE(space.cascade({"record", "run.cascade", "--append"}, record + "\n").status, 0);
        std::vector<std::string> expected = readBack(textOf(name)).records();
        expected.push_back(record);
        const ReadBack read = readBack(space.read("run.cascade"));
        QCOMPARE(read.errors, "");
        QCOMPARE(read.records(), expected);
    }

    void recordsComeBackFromAReplayOfToday_data() { addRowsFor("*.jsonl"); }
    void recordsComeBackFromAReplayOfToday() {
        QFETCH(QString, name);
        const Workspace space;
        QCOMPARE(space.cascade({"convert", folder().filePath(name), "no-extension"}).status, 0);
        const std::string replay = space.read("no-extension");
        const Run back = space.cascade({"convert", "-", "-"}, replay);
        QCOMPARE(back.lines(), Run{.out = textOf(name)}.lines());
        const auto largestIntegers = [](const std::string& text) {
            return QByteArray(text.c_str()).count("9223372036854775807");
        };
        QCOMPARE(largestIntegers(back.out), largestIntegers(textOf(name)));
        QCOMPARE(readBack(replay).records(), readBack(textOf(name)).records());
    }

    void allThatARulesetSaysIsWrittenBackFromWhatWasRead_data() { addRowsFor("*-rules.json"); }
    void allThatARulesetSaysIsWrittenBackFromWhatWasRead() {
        QFETCH(QString, name);
        // The one shorthand in these files, which is written out in full.
        const QByteArray text = QByteArray::fromStdString(textOf(name))
                                    .replace(R"({"mult": 1, "per": "$self.beads"})",
                                             R"({"mult": {"add": 1, "per": "$self.beads"}})");
        QJsonObject said = QJsonDocument::fromJson(text).object();
        said.remove("$schema");
        said.remove("notes");
        const QJsonObject read = QJsonDocument::fromJson(rulesetJson(rulesOf(name)).c_str()).object();
        QCOMPARE(read.keys(), said.keys());
        for (const QString& key : said.keys()) {
            QCOMPARE(read[key], said.value(key));
        }
    }

    // These two sections are written back from their text, so the test above says nothing of them.
    void theSimulationAndTheLooksAreRead() {
        const SimulationRules simulation = simulationOf(rulesOf("v1-rules.json"));
        QVERIFY(simulation.decks == 2 && simulation.dealerHitsSoft17 && simulation.policy == Policy::Bold);
        QCOMPARE(mapped(simulation.archetypes, &EarnedArchetype::id),
                 (std::vector{Name("long"), Name("stand")}));
        QVERIFY(!simulation.archetypes[0].when.always());
        QVERIFY(simulation.conditions[static_cast<size_t>(Place::Arcanum)].contains(Name("devil")));
        const Loadout& loadout = simulation.loadout;
        QVERIFY(loadout.stickerChance == 0.25 && loadout.softenerChance == 0.75);
        QVERIFY(loadout.houseRules.fixed == std::vector{Name("deputy")});
        QVERIFY(loadout.arcana.count == (CountRange{1, 2}));

        const auto looks = rulesOf("v2-rules.json").looks;
        QCOMPARE(looks.at(Name("flat")).name, "The Flat Iron");
        QCOMPARE(looks.at(Name("flat")).picture, pathOf("art/flat.png"));
        QCOMPARE(looks.at(Name("stand")).name, "Standing Pat");
    }

    void rulesScoreAsTheyDid() {
        // Chips: 19 + 10 − 10. Mult: ((1 + 1.5) × 1.25 + 2) × 1.75 = 8.96875. So 170.4, rounded down.
        QCOMPARE(scoreUnder("v1-rules.json", R"({"cards": ["KS", "9H"], "archetype": "stand",
            "houseRules": ["deputy"], "arcana": ["devil", "fool"]})"),
                 170);
        // Chips: 10 + 3 × 8 + 20 + 6 + 7 = 67. Mult: ((1 + 1) × 2 + 9 + 9 + 4 + 2) × 0.5 × 1.5 = 21.
        QCOMPARE(
            scoreUnder("v1-learned-rules.json",
                       R"({"cards": ["KS", {"rank": 8, "suit": "H", "sticker": "poly"}], "archetype": "stand",
            "houseRules": ["deputy"], "arcana": ["wheel", "mirror", "lovers", "miser", "gambler", {"id": "justice", "beads": 4}, "shy"],
            "levels": {"stand": 3}, "gold": 17, "dealerUp": "AD"})"),
            67 * 21);
        // The judge silences the first charm and the hush the last. Both cards count as hearts.
        // Chips: 11 + 10 + 9 + 20 × 2 = 70. Mult: (2 + 2 × 3 × 1.5) × 2 × 3 = 66.
        QCOMPARE(scoreUnder("v2-rules.json",
                            R"({"cards": ["AH", "10D"], "archetype": "stand", "houseRules": ["judge"],
            "arcana": ["flat", "aces", "steps", "hearts", "blur", "boost", "hush", "frail"]})"),
                 70 * 66);
    }

    void lawsStillFindTheirBug() {
        const Run run = Workspace().cascade({"check", sourcePath("replays/batch/run-report.txt"), "--rules",
                                             folder().filePath("v2-learned-rules.json")});
        VERIFY_CONTAINS(run.out, "the bonfire's streak stayed at 1 after a bust, and should have gone to 0");
    }

    void aProjectGivesEveryOption() {
        const GameFit fit = fitOf("v1-project.json");
        QCOMPARE(fit.rulesPath, pathOf("v1-rules.json"));
        QCOMPARE(fit.mapPath, pathOf("tool/map.json"));
        QCOMPARE(fit.templatePath, pathOf("tool/cascade_test.dart.mustache"));
        QCOMPARE(fit.goldenPaths, (std::vector{pathOf("test/goldens"), pathOf("v1.jsonl")}));
        QCOMPARE(fit.resolverCommand, "tool/cascade_resolver.exe --quiet");
        QCOMPARE(fit.resolverTimeoutSeconds, 2.5);
        QVERIFY(fit.recordedAmounts && fit.compare.exact && fit.compare.strictTiming);
    }

    void aProjectGivesItsBuildAndSources() {
        const GameFit fit = fitOf("v2-project.json");
        QCOMPARE(fit.rulesPath, "demo");
        QCOMPARE(fit.goldenPaths, std::vector{pathOf("test/goldens")});
        QCOMPARE(fit.resolverCommand, "tool/cascade_resolver.exe");
        QCOMPARE(fit.buildCommand,
                 "dart compile exe tool/cascade_resolver.dart -o tool/cascade_resolver.exe");
        QCOMPARE(fit.sourcePaths, (std::vector{pathOf("v2-rules.json"), pathOf("v2.jsonl")}));
    }
};

CASCADE_SUITE(FrozenFilesTest)

} // namespace cascade::testing

#include "frozen_files_test.moc"
