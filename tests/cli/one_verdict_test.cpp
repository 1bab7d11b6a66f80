#include "tests/support/plain_game.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QRegularExpression>

#include <set>

namespace cascade::testing {

/// A verdict follows from the evidence alone, and the summary claims no more.
class OneVerdictTest : public QObject {
    Q_OBJECT

    static std::set<std::string> divergingIn(const Run& run) {
        std::set<std::string> ids;
        for (const QJsonObject& line : run.lines()) {
            ids.insert(line["id"].toString().toStdString());
        }
        return ids;
    }

    /// (19 + 11) × 2 = 60, with the lamp's mult on top.
    static std::string events(int lamp) {
        return QString(
                   R"({"events": [{"type": "PipScore", "source": "9H", "addChips": 9}, {"type": "PipScore", "source": "KS", "addChips": 10}, )"
                   R"({"type": "HandArchetypeScore", "source": "pair", "addChips": 11, "addMult": 2}, )"
                   R"({"type": "ArcanumAdditive", "source": "lamp", "addMult": %1}, {"type": "FinalScore", "score": %2}]})")
            .arg(lamp)
            .arg(30 * (2 + lamp))
            .toStdString();
    }
    static std::string lampHand(const std::string& tracks) {
        return R"({"id": "a", "spec": {"cards": ["9H", "KS"], "archetype": "pair", "arcana": ["lamp"]}, )" +
               tracks + "}\n";
    }

private slots:
    void noVerdictDependsOnOrderFilesNamesOrThreads() {
        const auto quirk = [](HandSpec& spec) { holdsCharm(spec, "tower") ? blankHearts(spec) : void(); };
        // `check` first tries the profile of its first hands. Here all of those are faulty, and outvoted
        // later.
        std::vector<Hand> hands = PlainGame{{.startMult = 1}, quirk}.deal(2100, 1, "faulty");
        std::set<std::string> expected;
        for (const Hand& hand : hands) {
            if (hand.track(TrackId::Harness)->events.size() > 1) {
                expected.insert(hand.displayName());
            }
        }
        append(hands, PlainGame{.quirk = quirk}.deal(2400, 2, "healthy"));
        std::mt19937_64 random(1);
        for (const int threads : {1, 2, 7}) {
            const Workspace space;
            for (std::span<const Hand> left = hands; !left.empty();) {
                const size_t count =
                    threads == 1 ? left.size() : std::min<size_t>(left.size(), 1 + random() % 2000);
                QString text = QString::fromStdString(
                    jsonLines({left.begin(), left.begin() + static_cast<ptrdiff_t>(count)}));
                if (threads != 1) {
                    // Other ids, which sort in another order.
                    text.replace("tower", QString("a%1").arg(threads)).replace("magician", "zealot");
                }
                space.write(QString("in/%1.jsonl").arg(random()), text.toStdString());
                left = left.subspan(count);
            }
            QCOMPARE(
                divergingIn(space.cascade({"check", "in", "--json", "--threads", QString::number(threads)})),
                expected);
            std::ranges::shuffle(hands, random);
        }
        QCOMPARE(divergingIn(Workspace().cascade({"check", "-", "--json"}, jsonLines(hands))), expected);
    }

    void oneLateHandIsHeldToAllBeforeIt() {
        std::vector<Hand> hands = PlainGame{{.startMult = 1}}.deal(2500, 3);
        const Workspace space;
        QCOMPARE(space.cascade({"check", "-"}, jsonLines(hands)).status, 0);
        QCOMPARE(divergingIn(space.cascade({"check", "-", "--json"},
                                           jsonLines(hands) + lampHand(R"("harness": )" + events(3)))),
                 std::set<std::string>{"a"});
    }

    void calibrateSaysWhereBuildsDiffer() {
        const Workspace space;
        space.write("in/old.jsonl", jsonLines(PlainGame().deal(60, 1)));
        space.write("in/new.jsonl", jsonLines(PlainGame{{.startMult = 1}}.deal(40, 2)));
        VERIFY_CONTAINS(space.cascade({"calibrate", "in"}).err, "the builds differ");
    }

    void theDemoIsUsedOnlyOnRequest() {
        const std::string typed =
            R"({"spec": {"cards": ["9H", "KS"], "archetype": "stand"}, "harness": {"score": 1}})";
        const Run run = Workspace().cascade({"check", "-"}, typed);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "--rules demo");
        QCOMPARE(Workspace().cascade({"check", "-", "--rules", "demo"}, typed).status, 1);
    }

    void theSummaryIsTheVerdictAndTwoShortLines() {
        const std::string hand = lampHand(R"("harness": )" + events(3));
        const QStringList lines =
            QString::fromStdString(Workspace().cascade({"check", "-"}, hand).out).trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], "1 hand: 1 agrees, 0 diverge.");
        QVERIFY(lines[1].startsWith("Not checked: what 2 effects give") && lines[2].startsWith("Next: "));
        VERIFY_CONTAINS(Workspace().cascade({"check", "-", "--verbose"}, hand).out,
                        "Taken on trust from the harness: the amounts of lamp and pair");
        const std::string triaged = Workspace().cascade({"triage", "-"}, hand).out;
        VERIFY_CONTAINS(triaged, "no fault found in 1");
        VERIFY_CONTAINS(triaged, "Not checked: what 2 effects give");
    }

    void blessKeepsAGoldenFromAResolverThatBreaksTheRules() {
        const Workspace space;
        const std::string before = lampHand(R"("golden": )" + events(3));
        space.write("goldens.jsonl", before);
        space.write("rules.json",
                    R"({"archetypes": {"pair": {"chips": 11, "mult": 2}}, "arcana": {"lamp": {"mult": 3}}})");
        const QStringList bless{"bless",      "goldens.jsonl",
                                "--rules",    "rules.json",
                                "--resolver", resolverAnswering(QString::fromStdString(events(4)))};
        QCOMPARE(space.cascade(bless).status, 2);
        QCOMPARE(space.cascade(bless + QStringList{"--cause", "amount/arcanum:lamp/mult/3/5"}).status, 2);
        QCOMPARE(space.read("goldens.jsonl"), before);
        QCOMPARE(space.cascade(bless + QStringList{"--cause", "amount/arcanum:lamp/mult/3/4"}).status, 0);
        QVERIFY(QString::fromStdString(space.read("goldens.jsonl"))
                    .contains(QRegularExpression(R"("score": ?180)")));
    }

    void diffComparesTheHarnessesBehindEqualGoldens() {
        const Workspace space;
        space.write("a.jsonl", lampHand(R"("golden": )" + events(3) + R"(, "harness": )" + events(3)));
        space.write("b.jsonl", lampHand(R"("golden": )" + events(3) + R"(, "harness": )" + events(4)));
        const Run run = space.cascade({"diff", "a.jsonl", "b.jsonl"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "the lamp: +3 mult → +4 mult");
    }
};

CASCADE_SUITE(OneVerdictTest)

} // namespace cascade::testing

#include "one_verdict_test.moc"
