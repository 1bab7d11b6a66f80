#include "tests/support/hands.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonArray>

namespace cascade::testing {

class SamplesTest : public QObject {
    Q_OBJECT

    static QString tour() { return sourcePath("replays/samples/tour.jsonl"); }

private slots:
    void eachHandOfTheTourIsWhatItsIdSays() {
        const Run run = Workspace().cascade({"check", tour(), "--json", "--exact"});
        const std::map<QString, QString> blameByFolder{
            {"ui-bug", "ui"}, {"harness-bug", "harness"}, {"stale-golden", "golden"}};
        for (const QJsonObject& line : run.lines()) {
            QCOMPARE(line["blame"].toArray(),
                     QJsonArray{blameByFolder.at(line["id"].toString().section('/', 0, 0))});
        }
        VERIFY_CONTAINS(run.err, "19 hands: 13 agree, 6 diverge (ui 4, harness 1, golden 1).");
    }

    void theSamplesNeedNoRuleset() {
        const Run run = Workspace().cascade({"check", sourcePath("replays/samples"), "--quiet"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.err, "");
    }

    void trustedEffectsAreCountedAndOnRequestNamed() {
        const QString run = sourcePath("replays/batch/charm-run.cascade");
        // The example game has 18 charms, 2 house rules, 3 archetypes and 4 stickers.
        const std::string text = Workspace().cascade({"check", run}).out;
        VERIFY_CONTAINS(text, "Not checked: what 27 effects give");
        QVERIFY(text.find("twins") == std::string::npos);
        VERIFY_CONTAINS(Workspace().cascade({"check", run, "--verbose"}).out,
                        "twins, curfew, tithe, bullseye, caravan, steady, foil, holo, negative and poly\n");
    }

    void whereChoosesTheHandsToResolve() {
        const Run run = Workspace().cascade({"resolve", tour(), "--json", "--where", "blame:harness"});
        QCOMPARE(run.lines().size(), size_t{1});
        VERIFY_CONTAINS(run.out, "harness-bug/ace-counts-11");
        QCOMPARE(Workspace().cascade({"resolve", tour(), "--where", "score<0"}).status, 2);
    }

    void explainTellsTheWholeStory() {
        const Run run = Workspace().cascade({"explain", tour(), "--id", "ui-bug/lagging-counter"});
        QCOMPARE(run.status, 0);
        for (const char* part :
             {"scores 3,497", "The UI is the odd one out", "the Long Game factor for 1 hit", "+50 foil (#4)",
              "Shapley", "under the cap of 100"}) {
            VERIFY_CONTAINS(run.out, part);
        }
    }

    void explainGivesSharesThatAddUpAsJson() {
        const QJsonObject line =
            Workspace().cascade({"explain", "-", "--json", "--rules", "demo"}, workedExample).lines().at(0);
        const QJsonArray shares = line["shares"].toArray();
        qint64 sum = 0;
        for (const auto& share : shares) {
            sum += share.toObject().value("points").toInteger();
        }
        QCOMPARE(sum, 3497);
        QCOMPARE(line["reasons"].toArray().size(), 12);
    }

    void explainSuggestsTheIdThatWasMeant() {
        const Run run = Workspace().cascade({"explain", tour(), "--id", "healthy/mercycap"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "did you mean \"healthy/mercy-cap\"?");
    }
};

CASCADE_SUITE(SamplesTest)

} // namespace cascade::testing

#include "samples_test.moc"
