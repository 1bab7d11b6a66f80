#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <fmt/format.h>

namespace cascade::testing {

/// Cascade says no more, and advises no more, than its evidence bears.
class OverclaimingTest : public QObject {
    Q_OBJECT

    Workspace space_;
    QString reports_ = sourcePath("replays/samples/charm-reports.jsonl");

private slots:
    void initTestCase() {
        const QString batch = sourcePath("replays/batch/charm-run.cascade");
        QCOMPARE(space_.cascade({"calibrate", batch, "--out", "rules.json"}).status, 0);
    }

    void anInboxIsNoReasonToLearnAgain() {
        space_.write("flat.json", R"({"learned": true, "archetypes": {"stand": {"mult": 2}}})");
        std::string hands;
        for (int i = 0; i < 10; ++i) {
            hands += R"({"spec": {"cards": ["KS"], "archetype": "stand"}, "harness": {"score": 1}})"
                     "\n";
        }
        VERIFY_CONTAINS(space_.cascade({"check", "-", "--rules", "flat.json", "-q"}, hands).out,
                        "Next: find the cause");
    }

    void aTestOfAShrunkHandIsNamedAfterItsReport() {
        const Run small = space_.cascade({"shrink", reports_, "--id", "report-221", "--rules", "rules.json"});
        const Run run =
            space_.cascade({"export-test", "-", "--template", "example", "--out", "test"}, small.out);
        VERIFY_CONTAINS(run.out + run.err, "test/report_221_shrunk_test.dart");
    }

    void aTestOfAmountsOnTrustSaysThatItMayExpectTheBug() {
        VERIFY_CONTAINS(
            space_.cascade({"export-test", reports_, "--id", "report-267", "--template", "example"}).err,
            "right or wrong");
    }

    void goldInABareSpecIsNoMisspeltGolden() {
        const auto warnings = [&](std::string_view key) {
            return space_
                .cascade({"resolve", "-", "--rules", "demo"},
                         fmt::format(R"({{"cards": ["KS", "9H"], "archetype": "stand", "{}": 4}})", key))
                .err;
        };
        QCOMPARE(warnings("gold"), "");
        VERIFY_CONTAINS(warnings("goldn"), "golden");
    }

    void oneStepOfACounterThatCountsCardsIsOnlyACandidate() {
        space_.write("laws.json",
                     R"({"archetypes": {"stand": {"mult": 1}}, "arcana": {"hive": {}}, "laws": {"hive":
            {"$self.honey": {"moves": [{"gains": {"add": 1, "per": {"of": "cards", "suits": ["H"]}}}]}}}})");
        std::string steps;
        for (const int hand : {1, 2}) {
            steps += fmt::format(
                R"({{"meta": {{"run": "r", "hand": {}}}, "harness": {{"score": 19}}, "spec": {{"cards": ["KS", "9H"],)"
                R"("archetype": "stand", "arcana": [{{"id": "hive", "honey": 5}}]}}}})"
                "\n",
                hand);
        }
        const auto groups = space_.cascade({"triage", "-", "--rules", "laws.json", "--json"}, steps).lines();
        QCOMPARE(groups.at(0)["cause"].toString(), "the hive's honey does not move");
        QCOMPARE(groups.at(0)["standing"].toString(), "candidate");
    }
};

CASCADE_SUITE(OverclaimingTest)

} // namespace cascade::testing

#include "overclaiming_test.moc"
