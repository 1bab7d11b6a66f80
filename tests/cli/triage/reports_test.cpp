#include "recorder/json/hand_json.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

namespace cascade::testing {

class ReportsTest : public QObject {
    Q_OBJECT

    static std::string staleGolden(const std::string& id) {
        Hand hand = handFrom(workedExample);
        hand.id = id;
        hand.spec = selfContained(hand.spec);
        hand.addTrack(TrackId::Golden) = trackWithMagician(3);
        return handJson(hand) + "\n";
    }
    static QStringList missed(const Run& run) {
        QStringList faults;
        for (const QJsonObject& line : run.lines()) {
            if (!line["caught"].toBool()) {
                faults << line["mutation"].toString();
            }
        }
        return faults;
    }

private slots:
    void aReportGetsAReplyOnlyIfTheResolverThatClearsItIsPure() {
        const auto handWith = [](double mult) {
            Hand hand = handFrom(workedExample);
            hand.addTrack(TrackId::Harness) = trackWithMagician(mult);
            return hand;
        };
        const auto answerWith = [&](double mult) {
            const QJsonDocument record = QJsonDocument::fromJson(handJson(handWith(mult)).c_str());
            return QJsonDocument(record["harness"].toObject()).toJson(QJsonDocument::Compact).toStdString() +
                   "\n";
        };
        const Workspace space;
        space.write("report.jsonl", handJson(handWith(4)));
        space.write("first", answerWith(4));
        const auto triageWithLater = [&](double mult) {
            space.write("later", answerWith(mult));
            return space
                .cascade({"triage", "report.jsonl", "--resolver",
                          "read -r spec; cat first; while read -r spec; do cat later; done"})
                .out;
        };
        VERIFY_CONTAINS(triageWithLater(4), "To paste into a reply");
        const std::string impure = triageWithLater(5);
        VERIFY_CONTAINS(impure, "it differs on the magician");
        QVERIFY(impure.find("To paste into a reply") == std::string::npos);
    }

    void noTrackIsNamedWhereEitherMayBeWrong() {
        const Run run = Workspace().cascade(
            {"triage", "-"},
            R"({"spec": {"cards": ["AS", "KS"], "archetype": "s", "arcana": ["a"]}, "golden": {"score": 5},
            "harness": {"score": 3}, "ui": {"skipped": true, "events": [{"type": "PipScore"}, {"type": "FinalScore"}]}})");
        VERIFY_CONTAINS(run.out, "unexplained, either track at fault, 1 hand");
    }

    void aShrunkHandKeepsItsEmbeddedRuleset() {
        Hand hand =
            handFrom(R"({"cards": ["9H", "KS"], "archetype": {"id": "stand", "chips": 10, "mult": 2},)"
                     R"( "arcana": [{"id": "magician", "mult": 4}], "mercyCap": 1000})");
        HandSpec played = hand.spec;
        played.arcana[0].amounts.mult = 3;
        hand.addTrack(TrackId::Harness) = healthyHarness(played, {.startMult = 1});
        const Workspace space;
        const std::string rules = R"({"ruleset": {"name": "g", "conventions": {"startMult": 1}}})";
        const Run shrunk = space.cascade({"shrink", "-"}, rules + "\n" + handJson(hand));
        QCOMPARE(shrunk.lines().size(), 1U);
        // (19 + 10) × (1 + 2 + 4)
        QCOMPARE(space.cascade({"resolve", "-", "--json"}, shrunk.out).lines().at(0)["score"].toInt(), 203);
    }

    void junitIsValidXmlWhateverAnIdHolds() {
        const Workspace space;
        const std::string hands =
            staleGolden("<a b=\"c\">&\x01]]>\xEF\xBF\xBF") + handJson(healthyHand()) + "\n{broken\n";
        QCOMPARE(space.cascade({"check", "-", "--junit", "out.xml"}, hands).status, 2);
        QXmlStreamReader xml(QByteArray::fromStdString(space.read("out.xml")));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                seen << xml.name().toString() + xml.attributes().value("tests").toString() +
                            xml.attributes().value("name").toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen,
                 QStringList({"testsuites", "testsuite3cascade", "testcase<a b=\"c\">&\\u0001]]>\\uffff",
                              "failure", "testcasestdin:2", "testcasestdin:3", "error"}));
    }

    void junitMakesItsFolderRepeatsNoNameAndGivesEachCaseATime() {
        const Workspace space;
        space.write("h.jsonl", plainRecord("a") + plainRecord("a"));
        QCOMPARE(space.cascade({"check", "h.jsonl", "h.jsonl", "--junit", "build/tests/out.xml"}).status, 0);
        const QString xml = QString::fromStdString(space.read("build/tests/out.xml"));
        // The suite and its four cases.
        QCOMPARE(xml.count(" time=\"0\""), 5);
        for (const QString name : {"a", "a (h.jsonl:2)", "a (h.jsonl:1)", "a (h.jsonl:2) (h.jsonl:2)"}) {
            QCOMPARE(xml.count(" name=\"" + name + "\""), 1);
        }
    }

    void aReportNeverReplacesARecording() {
        const Workspace space;
        space.write("run.jsonl", staleGolden("a"));
        QCOMPARE(space.cascade({"check", "run.jsonl", "--junit", "run.jsonl"}).status, 2);
        QCOMPARE(space.cascade({"triage", ".", "--report", "run.jsonl"}).status, 2);
        QCOMPARE(space.read("run.jsonl"), staleGolden("a"));
    }

    void theHtmlReportKeepsMarkupAsTextAndCountsWhatWasUnreadable() {
        const Workspace space;
        const Run run = space.cascade({"triage", "-", "absent.json", "--report", "bugs.html"},
                                      staleGolden("<script>alert(1)</script>"));
        QCOMPARE(run.status, 2);
        const std::string page = space.read("bugs.html");
        VERIFY_CONTAINS(page, "The magician gives +3 mult, not +4");
        VERIFY_CONTAINS(page, "&lt;script&gt;");
        VERIFY_CONTAINS(page, "1 record or file could not be checked");
        VERIFY_CONTAINS(page, "<polyline");
        QVERIFY(page.find("<script") == std::string::npos);
    }

    void checkNamesTheCauseOnlyWhenAsked() {
        const Workspace space;
        QVERIFY(!space.cascade({"check", "-", "--json"}, staleGolden("a")).lines().at(0).contains("cause"));
        VERIFY_CONTAINS(space.cascade({"check", "-", "--diagnose"}, staleGolden("a")).out,
                        "the magician gives +3 mult, not +4");
    }

    void aTemplateGetsDartLiterals() {
        const Workspace space;
        space.write("mine", "{{name}} {{score}}{{#arcana}} {{id}}:{{xMult}}{{/arcana}}");
        QCOMPARE(space.cascade({"export-test", "-", "--template", "mine"}, staleGolden("it's $x")).out,
                 "'it\\'s \\$x' 3497 'tower':2.0 'magician':1.0");
        space.write("broken", "{{#cards}}");
        QCOMPARE(space.cascade({"export-test", "-", "--template", "broken"}, staleGolden("a")).status, 2);
    }

    void suggestionsMakeAWeakSuiteStrong() {
        const Workspace space;
        Hand only = handFrom(workedExample);
        only.spec = selfContained(only.spec);
        only.addTrack(TrackId::Golden) = healthyHarness(only.spec);
        space.write("suite/one.jsonl", handJson(only));
        const QStringList weak =
            missed(space.cascade({"strength", "suite", "--json", "--suggest", "suite/more.jsonl"}));
        // The hand has no Ace and stays under the cap, but it has the magician and ends on a half.
        QVERIFY(weak.contains("an Ace counts 11 pips, not 1") && weak.contains("the mercy cap is left out"));
        QVERIFY(!weak.contains("the magician is left out") &&
                !weak.contains("the score's halves are rounded to even"));
        QCOMPARE(space.cascade({"check", "suite"}).status, 0);
        const Run strong = space.cascade({"strength", "suite", "--json", "--require-all"});
        QCOMPARE(missed(strong), QStringList());
        QCOMPARE(strong.status, 0);
    }

    void ourOwnGoldensHoldAndCatchEveryFault() {
        const Workspace space;
        QCOMPARE(space.cascade({"check", sourcePath("replays/goldens"), "--exact"}).status, 0);
        const Run run = space.cascade({"strength", sourcePath("replays/goldens"), "--json"});
        QVERIFY(run.lines().size() > 150);
        QCOMPARE(missed(run), QStringList());
    }
};

CASCADE_SUITE(ReportsTest)

} // namespace cascade::testing

#include "reports_test.moc"
