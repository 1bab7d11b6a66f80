#include "tests/support/golden_files.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>

namespace cascade::testing {

class SimulateTest : public QObject {
    Q_OBJECT

    static Run simulate(const Workspace& space, const QStringList& arguments) {
        return space.cascade(QStringList{"simulate", "--hands", "1100", "--seed", "7", "--json"} + arguments);
    }

private slots:
    void neitherThreadsNorShardsChangeTheHands() {
        const Workspace space;
        const Run one = simulate(space, {"--threads", "1", "--out", "one.jsonl"});
        QCOMPARE(one.status, 0);
        QCOMPARE(simulate(space, {"--threads", "2", "--out", "two.jsonl"}).out, one.out);
        QVERIFY(space.read("two.jsonl") == space.read("one.jsonl"));

        QStringList merge{"merge", "merged.jsonl"};
        for (const QString shard : {"1", "2", "3", "4"}) {
            simulate(space, {"--shard", shard + "/4", "--out", shard + ".cascade"});
            merge << shard + ".cascade";
        }
        QCOMPARE(space.cascade(merge).status, 0);
        QVERIFY(space.read("merged.jsonl") == space.read("one.jsonl"));

        const QJsonObject recorded = space.cascade({"stats", "merged.jsonl", "--json"}).lines().at(0);
        QCOMPARE(recorded["hands"], 1100);
        for (const char* part : {"score", "outcomes", "events", "effects"}) {
            QCOMPARE(recorded[part], one.lines().at(0)[part]);
        }
    }

    void savedHandsMeanTheSameWithoutTheirRules() {
        const Workspace space;
        space.write("rules.json",
                    R"({"conventions": {"rounding": "floor"}, "archetypes": {"big": {"mult": 150.25}}})");
        const Run run = space.cascade({"simulate", "--hands", "40", "--rules", "rules.json", "--out", "-"});
        VERIFY_CONTAINS(run.err, "drawn at random");
        QCOMPARE(space.cascade({"check", "-"}, run.out).status, 0);
    }

    void badRequestsWriteNothing() {
        const Workspace space;
        for (const QString option :
             {"--shard=0/4", "--shard=5/4", "--shard=2", "--seed=-1", "--hands=0", "--arcana=towr"}) {
            QCOMPARE(space.cascade({"simulate", option, "--out", "run.jsonl"}).status, 2);
        }
        QVERIFY(!QFile::exists(space.path("run.jsonl")));
        space.write("run.jsonl", "mine");
        QCOMPARE(simulate(space, {"--out", "run.jsonl"}).status, 2);
        QCOMPARE(space.read("run.jsonl"), "mine");
    }

    void recordedHandsNeedNoRulesToBeMeasured() {
        const Run run = Workspace().cascade(
            {"stats", "-"},
            R"({"spec": {"cards": ["KS", "AS"], "archetype": "own"}, "harness": {"score": 55}})"
            "\n" +
                goldenLine("a", true, 3));
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, " 100.0 ");
        VERIFY_CONTAINS(run.out,
                        "2 hands, measured by the golden or harness track. 1 has no whole list of events.");
    }

    void whatReadsRunStateIsLeftOutAndNamed() {
        const Workspace space;
        space.write("rules.json",
                    R"({"archetypes": {"stand": {"mult": {"base": 2, "add": 1, "per": "level"}}},
            "stickers": {"gilt": {"chips": 1, "per": "gold"}},
            "arcana": {"miser": {"chips": 2, "per": "gold"}, "plain": {"chips": 5}}})");
        for (const QStringList& tray : {QStringList(), {"--arcana", "miser,plain"}}) {
            const Run run = simulate(space, QStringList{"--rules", "rules.json"} + tray);
            const QJsonObject result = run.lines().at(0);
            QCOMPARE(result["leftOut"].toArray(), QJsonArray({"gilt", "miser"}));
            QCOMPARE(result["effects"].toArray().size(), 2);
            QCOMPARE(result["effects"][1]["id"], "plain");
            VERIFY_CONTAINS(run.err, "Left out, for reading run state that is not dealt: gilt and miser.");
            VERIFY_CONTAINS(run.err, "level is not dealt, so it counts as absent for stand");
        }
        const Run plain =
            simulate(space, {"--rules", "rules.json", "--arcana", "plain", "--sticker-chance", "0"});
        QCOMPARE(plain.lines().at(0)["leftOut"], QJsonValue(QJsonArray()));
    }

    void aCharmsRateIsOfTheHandsThatHoldIt() {
        const auto hand = [](const std::string& arcana, const std::string& events) {
            return R"({"spec": {"cards": ["KS"], "arcana": [)" + arcana + R"(]}, "harness": {"events": [)" +
                   events +
                   R"({"type": "FinalScore", "score": 0}]}})"
                   "\n";
        };
        const std::string hands = hand("\"purse\"", R"({"type": "ArcanumAdditive", "source": "purse"},)") +
                                  hand("\"purse\"", "") + hand("", "") + hand("", "") + hand("", "");
        const QJsonObject result = Workspace().cascade({"stats", "-", "--json"}, hands).lines().at(0);
        QCOMPARE(result["effects"][0]["rate"], 0.5);
        const std::string table = Workspace().cascade({"stats", "-"}, hands).out;
        VERIFY_CONTAINS(table.substr(table.find("purse")), " 50.00% ");
    }
};

CASCADE_SUITE(SimulateTest)

} // namespace cascade::testing

#include "simulate_test.moc"
