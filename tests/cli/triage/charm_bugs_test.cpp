#include "tests/support/example_game.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

/// Bugs in the example game's coded charms, from the recordings to the smallest hand.
class CharmBugsTest : public QObject {
    Q_OBJECT

    Workspace space_;

    /// The same specs whatever the faults.
    QString deal(const QString& faults) {
        QStringList arguments{"deal", "500", "1", "--charms"};
        arguments += faults.isEmpty() ? QStringList() : QStringList{"--faults", faults};
        return space_.write("run" + faults + ".jsonl", space_.run(exampleGame(), arguments).out);
    }

    static QMap<QString, QString> causesBySubject(const Run& run) {
        QMap<QString, QString> causes;
        for (const QJsonObject& line : run.lines()) {
            causes[line["subject"].toString()] += line["cause"].toString() + ".";
        }
        return causes;
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT_DART();
        space_.write("rules.json", space_.cascade({"calibrate", deal({})}).out);
    }

    void aWholeRunWithOneBugIsOneGroup() {
        const Run run = space_.cascade({"triage", deal("anvilSpades"), "--rules", "rules.json", "--json"});
        QCOMPARE(run.lines().size(), 1U);
        QCOMPARE(run.lines()[0]["subject"].toString(), "anvil");
        QCOMPARE(run.lines()[0]["ruleAfter"].toString(), "+12 chips for each spade");
        QVERIFY(run.lines()[0]["explained"].toBool());
    }

    void checkGivesEachHandTheCauseThatTriageDoes() {
        const QStringList input{sourcePath("replays/samples/charm-reports.jsonl"), "--rules", "rules.json",
                                "--json"};
        QMap<QString, QString> causes;
        for (const QJsonObject& line : space_.cascade(QStringList{"check", "--diagnose"} + input).lines()) {
            causes[line["id"].toString()] = line["cause"].toString();
        }
        QVERIFY(causes.size() > 30);
        QStringList grouped;
        for (const QJsonObject& group : space_.cascade(QStringList{"triage"} + input).lines()) {
            for (const QString& id : group["ids"].toVariant().toStringList()) {
                QVERIFY2(causes[id].contains(group["cause"].toString(), Qt::CaseInsensitive), qPrintable(id));
                grouped << id;
            }
        }
        grouped.sort();
        grouped.removeDuplicates();
        QCOMPARE(grouped, causes.keys());
    }

    void aPatchOfTwoNumbersIsTwoCauses() {
        const Run run = space_.cascade({"diff", "run.jsonl", deal("balancePatch"), "--by-cause", "--json"});
        QCOMPARE(run.status, 1);
        const auto causes = causesBySubject(run);
        QCOMPARE(causes.keys(), QStringList({"candle", "crown"}));
        QCOMPARE(causes["candle"], "the candle: +3 mult → +4 mult.");
        QCOMPARE(causes["crown"], "the crown: ×1.3 → ×1.2.");
    }

    void twoBuildsAreHeldAgainstEachOther() {
        const Run run =
            space_.cascade({"diff", "run.jsonl", "--resolver-a", exampleResolver(), "--resolver-b",
                            exampleResolver("longGameUnclamped"), "--by-cause", "--json"});
        QCOMPARE(run.lines().size(), 1U);
        VERIFY_CONTAINS(run.out, "not clamped");
    }

    void aShrunkHandStillTellsTheBuildsApart() {
        const Run changes = space_.cascade(
            {"diff", "run.jsonl", deal("anvilSpades"), "--by-cause", "--rules", "rules.json", "--json"});
        const QString id = changes.lines().at(0)["examples"].toVariant().toStringList().at(0);
        const QStringList shrink{"shrink",       "run.jsonl",       "--id",        id,
                                 "--resolver-a", exampleResolver(), "--resolver-b"};
        const Run small = space_.cascade(shrink + QStringList{exampleResolver("anvilSpades")});
        QCOMPARE(small.lines().at(0)["spec"].toObject()["arcana"].toVariant().toStringList(),
                 QStringList{"anvil"});
        space_.write("small.jsonl", small.out);
        const Run apart = space_.cascade({"diff", "small.jsonl", "--resolver-a", exampleResolver(),
                                          "--resolver-b", exampleResolver("anvilSpades")});
        QCOMPARE(apart.status, 1);
        QCOMPARE(space_.cascade(shrink + QStringList{exampleResolver()}).status, 2);
    }

    void anExportedTestOfCodedCharmsFailsWithTheBugAndPassesWithoutIt() {
        const Run checked = space_.cascade({"check", deal("anvilSpades"), "--rules", "rules.json", "--json"});
        const QString id = checked.lines().at(0)["id"].toString();
        const Run exported = space_.cascade(
            {"export-test", "run.jsonl", "--id", id, "--rules", "rules.json", "--template", "example"});
        QCOMPARE(runExportedTest(exported.out, "anvilSpades").status, 1);
        QCOMPARE(runExportedTest(exported.out, "").status, 0);
    }

    void aCharmThatReportsKeepNamingIsSuspect() {
        const Run reports = space_.run(
            exampleGame(), {"deal", "40", "2", "--charms", "--faults", "anvilSpades", "--only-showing"});
        const Run run =
            space_.cascade({"triage", space_.write("reports.jsonl", reports.out), "--resolver",
                            exampleResolver("anvilSpades"), "--baseline", deal("anvilSpades"), "--json"});
        QCOMPARE(run.lines().size(), 1U);
        QCOMPARE(run.lines()[0]["overRepresented"].toString(), "anvil");
        QCOMPARE(run.lines()[0]["rule"].toString(), "+12 chips for each spade");
    }
};

CASCADE_SUITE(CharmBugsTest)

} // namespace cascade::testing

#include "charm_bugs_test.moc"
