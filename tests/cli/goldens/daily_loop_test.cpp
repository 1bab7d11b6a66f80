#include "model/scoring/lists.h"
#include "tests/support/golden_files.h"
#include "tests/support/patched_game.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace cascade::testing {

/// A batch run is held to goldens in a file of their own, and its changes are approved by cause.
class DailyLoopTest : public QObject {
    Q_OBJECT

    static constexpr size_t hands = 120;

    static Run bless(const Workspace& space, const QStringList& more) {
        return space.cascade(QStringList{"bless", "run.jsonl", "--from", "harness", "--out", "goldens.jsonl",
                                         "--rules", "rules.json"} +
                             more);
    }
    static Run check(const Workspace& space, const QStringList& more = {}) {
        return space.cascade(
            QStringList{"check", "run.jsonl", "--goldens", "goldens.jsonl", "--rules", "rules.json"} + more);
    }
    static void approveTheFirstRun(const Workspace& space) {
        space.write("run.jsonl", PatchedGame().run(hands));
        space.write("rules.json", PatchedGame().rules());
        QCOMPARE(bless(space, {}).status, 0);
    }
    static std::vector<QJsonObject> goldensIn(const Workspace& space) {
        return Run{.out = space.read("goldens.jsonl")}.lines();
    }
    static QJsonObject asJson(const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    }

private slots:
    void goldensGoToAFileOfTheirOwn() {
        const Workspace space;
        approveTheFirstRun(space);
        QCOMPARE(space.read("run.jsonl"), PatchedGame().run(hands));
        QCOMPARE(goldensIn(space).at(0).keys(), (QStringList{"golden", "id", "spec"}));
        QCOMPARE(check(space, {"--require-goldens"}).status, 0);
        QCOMPARE(space.cascade({"bless", "run.jsonl", "--out", "run.jsonl"}).status, 2);
        space.write("other.jsonl", PatchedGame().run(1));
        QCOMPARE(space.cascade({"bless", "run.jsonl", "--out", "other.jsonl"}).status, 2);
        QCOMPARE(space.read("other.jsonl"), PatchedGame().run(1));
    }

    void aPatchIsAcceptedAndItsBugRejectedUntilItIsFixed() {
        const Workspace space;
        approveTheFirstRun(space);
        space.write("run.jsonl", PatchedGame::patched(true).run(hands));
        QStringList subjects;
        for (const QJsonObject& cause : bless(space, {"--dry-run", "--by-cause", "--json"}).lines()) {
            subjects << cause["subject"].toString();
            QVERIFY2(cause["explained"].toBool(), qPrintable(cause["cause"].toString()));
        }
        subjects.sort();
        QCOMPARE(subjects, (QStringList{"anvil", "jester", "miner", "rose"}));

        QCOMPARE(bless(space, {"--cause", "anvil", "--cause", "jester", "--cause", "miner", "--reject",
                               "rose", "--comment", "hearts only"})
                     .status,
                 0);
        QCOMPARE(asJson(space.read("rules.json")), asJson(PatchedGame::patched().rules()));
        // The first hand has all four causes. With three: (10 + 9 + 10 + 35) × (2 + 5 + 3) × 1.75.
        QCOMPARE(goldensIn(space).at(0).value("golden")["events"].toArray().last().toObject()["score"], 1120);
        QCOMPARE(check(space, {"--markdown", "summary.md"}).status, 1);
        VERIFY_CONTAINS(
            space.read("summary.md"),
            "| The rose: +3 mult per heart → +3 mult per heart or diamond (rejected: hearts only) |");

        const std::string approved = space.read("goldens.jsonl");
        for (const QStringList& everything : {QStringList(), QStringList{"--cause", "all"}}) {
            VERIFY_CONTAINS(bless(space, everything).out, "rejected: hearts only");
            QCOMPARE(space.read("goldens.jsonl"), approved);
        }

        space.write("run.jsonl", PatchedGame::patched().run(hands));
        QCOMPARE(check(space).status, 0);
        VERIFY_CONTAINS(bless(space, {}).out, "The rejected change is gone: the rose");
        QCOMPARE(asJson(space.read("goldens.cascade-notes"))["rejected"], QJsonObject());
    }

    void missingAndUnusedGoldensAreCountedAndCanFail() {
        const Workspace space;
        space.write("rules.json", PatchedGame().rules());
        space.write("run.jsonl", PatchedGame().run(3));
        QCOMPARE(bless(space, {}).status, 0);
        const std::string five = PatchedGame().run(5);
        space.write("run.jsonl", five.substr(five.find('\n') + 1));
        const Run lenient = check(space);
        QCOMPARE(lenient.status, 0);
        VERIFY_CONTAINS(lenient.out, "2 hands have no golden, and 1 golden has no hand.");
        QCOMPARE(check(space, {"--require-goldens"}).status, 1);

        QCOMPARE(bless(space, {}).status, 0);
        QCOMPARE(goldensIn(space).size(), 5U);
        QCOMPARE(check(space, {"--require-goldens"}).status, 1);
        QCOMPARE(bless(space, {"--prune", "--only", "h1"}).status, 2);
        QCOMPARE(bless(space, {"--prune"}).status, 0);
        QCOMPARE(mapped(goldensIn(space), [](const QJsonObject& own) { return own["id"].toString(); }),
                 (std::vector<QString>{"h1", "h2", "h3", "h4"}));
        QCOMPARE(check(space, {"--require-goldens"}).status, 0);
    }

    void nothingIsPrunedOnTheWordOfARunThatCannotBeRead() {
        const Workspace space;
        approveTheFirstRun(space);
        const std::string approved = space.read("goldens.jsonl");
        space.write("run.jsonl", PatchedGame().run(2) + "{oops\n");
        QCOMPARE(bless(space, {"--prune"}).status, 2);
        QCOMPARE(space.read("goldens.jsonl"), approved);
    }

    void theSmallestGoldensCatchWhatTheWholeRunDoes() {
        const Workspace space;
        space.write("run.jsonl", PatchedGame().run(hands));
        space.write("rules.json", PatchedGame().rules());
        QCOMPARE(bless(space, {"--smallest"}).status, 0);
        QVERIFY(goldensIn(space).size() < hands / 3);
        const auto caught = [&](const QString& file) {
            std::set<QString> keys;
            for (const QJsonObject& fault :
                 space.cascade({"strength", file, "--rules", "rules.json", "--json"}).lines()) {
                keys.insert(fault["caught"].toBool() ? fault["key"].toString() : "");
            }
            return keys;
        };
        QVERIFY(caught("run.jsonl").size() > 30);
        QCOMPARE(caught("goldens.jsonl"), caught("run.jsonl"));
    }

    void aResolverThatLeavesItsGoldenIsTheOneMarked() {
        const Workspace space;
        space.write("g.jsonl", goldenLine("a", true, 3));
        const QJsonDocument answer(asJson(goldenLine("a", true, 4))["golden"].toObject());
        const Run run = space.cascade(
            {"check", "g.jsonl", "--resolver", resolverAnswering(answer.toJson(QJsonDocument::Compact))});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "The game no longer gives this golden: the magician gave 4 mult, not 3.");
        QVERIFY(QString::fromStdString(run.out).contains(QRegularExpression(R"(! 29 × 6 +29 × 5 )")));
    }

    void aStrangersTextStaysTextInMarkdown() {
        const Workspace space;
        const std::string id = "<img src=x> [a](http://b) | `c` @d #1\n# e";
        space.write("a.jsonl", goldenLine(id, true, 3));
        space.write("b.jsonl", goldenLine(id, true, 4));
        QCOMPARE(space.cascade({"diff", "a.jsonl", "b.jsonl", "--markdown", "diff.md"}).status, 1);
        const QString text = QString::fromStdString(space.read("diff.md"));
        VERIFY_CONTAINS(text.toStdString(), R"(\<img src=x\> \[a\])");
        VERIFY_CONTAINS(text.toStdString(), "145 → 174");
        for (const char* live : {"http://", "@d", "#1", "\n# e", ") | ", " `c"}) {
            QVERIFY2(!text.contains(live), live);
        }
    }
};

CASCADE_SUITE(DailyLoopTest)

} // namespace cascade::testing

#include "daily_loop_test.moc"
