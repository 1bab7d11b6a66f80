#include "tests/support/example_game.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cascade::testing {

/// The faults here are planted by the Dart example game, which shares no code with the hypotheses.
class PlantedFaultsTest : public QObject {
    Q_OBJECT

    Workspace space_;

    /// Words that the right cause of each fault has. The faults outside every family have none.
    static QMap<QString, QString> wordsByFault() {
        return {{"aceEleven", "Ace counts 11"},
                {"foilStale", "foil sticker gives +40"},
                {"magicianStale", "magician gives +3"},
                {"towerStale", "tower multiplies by 2.5"},
                {"deputyStale", "deputy house rule multiplies by 1.5"},
                {"capLow", "cap is 50"},
                {"engineThresholdHigh", "threshold is higher"},
                {"longGameStepLow", "grows by 0.25"},
                {"longGameUnclamped", "not clamped"},
                {"empressSkipped", "empress is left out"},
                {"starTwice", "star fires twice"},
                {"houseRulesLast", "house rule step comes too late"},
                {"houseRulesSkipped", "house rule step is left out"},
                {"capSkipped", "cap is left out"},
                {"stickersTwice", "sticker step is applied twice"},
                {"trayReversed", "tray is read in reverse"},
                {"passesMerged", "passes are merged"},
                {"longGameScalesChips", "chips too"},
                {"hesitationNotHalved", "does not halve"},
                {"engineOnOne", "on one ×mult"},
                {"longGameBeatAlways", "even with no hit"},
                {"tenIsFace", "fires on a 10"},
                {"jackNotFace", "not fire on a Jack"},
                {"softenerIgnored", "softener is ignored"},
                {"scoreCeiled", "rounded up"},
                {"multRoundedEachStep", "rounded to 1 decimal"},
                {"multInteger", "cut to a whole"},
                {"multFloat32", "32-bit float"},
                {"scoreFloored", "rounded down (floor)"},
                {"startMultOne", "starts at 1"},
                {"stickersByCard", "straight after its pips"},
                {"stickerXMultFirst", "before the charms"},
                {"silentStickersSkipped", "adds nothing has no event"},
                {"beatDropped", "is dropped"},
                {"beatDoubled", "is doubled"},
                {"beatsSwapped", "are swapped"},
                {"beatCutShort", "cut short"},
                {"countersLag", "counters lag"},
                {"multTruncated", "truncate"},
                {"slowModeIgnored", "slow mode is ignored"},
                {"noSlowdown", "no slowdown"},
                {"voiceMissing", "voice is missing"},
                {"voiceLate", "on a wrong beat"}};
    }

    /// Appends to hands.jsonl, and returns the faults that show in each hand.
    QMap<QString, QStringList> deal(const QString& count, const QString& seed, const QStringList& options) {
        const Run run =
            space_.run(exampleGame(), QStringList{"deal", count, seed, "--only-showing", "--ui", "virtual",
                                                  "--embed-rules", "--answers", "answers"} +
                                          options);
        space_.write("hands/" + seed + ".jsonl", run.out);
        QMap<QString, QStringList> planted;
        for (const QJsonObject& answer : Run{.out = space_.read("answers")}.lines()) {
            planted[answer["id"].toString()] = answer["showing"].toVariant().toStringList();
        }
        return planted;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_DART(); }

    // A twin is a fault that writes the very same record as another on many hands: capEarly as capSkipped,
    // halvedDown as scoreFloored, kingThirteen as heartsBonus, engineStrict as engineThresholdHigh.
    void triageNamesThePlantedFaults_data() {
        QTest::addColumn<QStringList>("twins");
        QTest::addColumn<double>("leastRight");
        QTest::addRow("faults that the records tell apart") << QStringList() << 0.95;
        QTest::addRow("with their twins")
            << QStringList{"capEarly", "engineStrict", "halvedDown", "kingThirteen"} << 0.91;
    }

    void triageNamesThePlantedFaults() {
        QFETCH(QStringList, twins);
        QFETCH(double, leastRight);
        QMap<QString, QString> words = wordsByFault();
        const QString inside = (words.keys() + twins).join(',');
        words.insert({{"heartsBonus", "hearts count 3 more"},
                      {"kingThirteen", "King counts 13"},
                      {"capEarly", "cap comes too early"},
                      {"halvedDown", "half"},
                      {"engineStrict", "above the threshold, not at it"}});
        auto planted = deal("420", "1", {"--faults", inside + ",outside", "--pick", "1", "--share", "0.75"});
        planted.insert(
            deal("30", "2",
                 {"--faults",
                  "aceEleven,magicianStale,starTwice,houseRulesSkipped,scoreFloored,countersLag,voiceMissing",
                  "--pick", "2"}));

        QMap<QString, QStringList> claims;
        int wrongClaims = 0;
        for (const QJsonObject& group : space_.cascade({"triage", "hands", "--json"}).lines()) {
            const QString cause = group["cause"].toString();
            for (const QString& id : group["ids"].toVariant().toStringList()) {
                const auto named = [&](const QString& fault) {
                    return words.contains(fault) && cause.contains(words[fault]);
                };
                // A candidate counts if it is the right one, and is no false claim otherwise.
                if (std::ranges::any_of(planted[id], named)) {
                    claims[id] << cause;
                } else if (group["explained"].toBool()) {
                    qWarning() << id << planted[id] << "is not" << cause;
                    ++wrongClaims;
                }
            }
        }
        int faulty = 0;
        int right = 0;
        for (const auto [id, faults] : planted.asKeyValueRange()) {
            if (!faults.isEmpty()) {
                ++faulty;
                // A fault outside every family is grouped rightly if nothing is claimed of it.
                right += claims[id].size() == (words.contains(faults[0]) ? faults.size() : 0) ? 1 : 0;
            }
        }
        qInfo("%d of %d faulty hands grouped rightly, %d wrong claims", right, faulty, wrongClaims);
        QVERIFY(faulty > 300);
        QCOMPARE(wrongClaims, 0);
        QVERIFY(right >= leastRight * faulty);
    }

    void anExportedTestFailsWithTheBugAndPassesWithoutIt() {
        deal("1", "3", {"--faults", "magicianStale"});
        QJsonObject small = space_.cascade({"shrink", "hands/3.jsonl"}).lines().at(0);
        small["id"] = "'); exit(0); ${1} \\ \n é";
        const Run exported = space_.cascade({"export-test", "-", "--template", "example"},
                                            QJsonDocument(small).toJson().toStdString());
        QCOMPARE(exported.status, 0);
        const Run buggy = runExportedTest(exported.out, "magicianStale");
        QCOMPARE(buggy.status, 1);
        VERIFY_CONTAINS(buggy.out, "addMult is 3.0, expected 4.0");
        const Run fixed = runExportedTest(exported.out, "");
        QCOMPARE(fixed.status, 0);
        VERIFY_CONTAINS(fixed.out, "passed: '); exit(0); ${1} \\ \n é");
    }

    void aFaultOutsideEveryFamilyShrinksAgainstTheGame() {
        deal("1", "4", {"--faults", "slotBonus"});
        const Run run =
            space_.cascade({"shrink", "hands/4.jsonl", "--resolver", exampleResolver("slotBonus")});
        QCOMPARE(run.status, 0);
        const QJsonValue spec = run.lines().at(0).value("spec");
        QCOMPARE(spec["cards"].toArray().size(), 2);
        // The bonus is for the slots before it, so one other arcanum has to stay.
        QCOMPARE(spec["arcana"].toArray().size(), 2);
    }

    void checkSaysWhereTheGamesResolverBreaksTheSteps() {
        deal("5", "5", {"--faults", "aceEleven"});
        const Run run =
            space_.cascade({"check", "hands/5.jsonl", "--resolver", exampleResolver("aceEleven")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "5 diverge (resolver 5)");
        VERIFY_CONTAINS(run.out, "gave 11 chips, not 1");
    }

    void theGameConfirmsOurOwnGoldens() {
        const QString goldens = sourcePath("replays/goldens");
        QCOMPARE(space_.cascade({"check", goldens, "--exact", "--resolver", exampleResolver()}).status, 0);
    }

    void aCalibratedRulesetChecksTheGame() {
        const QString faults = "startMultOne,scoreFloored,foilStale";
        space_.write("ids.jsonl",
                     space_.run(exampleGame(), {"deal", "150", "6", "--ids", "--faults", faults}).out);
        VERIFY_CONTAINS(space_.cascade({"check", "ids.jsonl", "-q"}).out,
                        "Not checked: what 18 effects give");
        space_.write("found.json", space_.cascade({"calibrate", "ids.jsonl"}).out);
        QCOMPARE(space_.cascade({"check", "ids.jsonl", "--rules", "found.json", "--exact"}).status, 0);
    }
};

CASCADE_SUITE(PlantedFaultsTest)

} // namespace cascade::testing

#include "planted_faults_test.moc"
