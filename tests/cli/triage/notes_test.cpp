#include "app/tasks/goldens/rejections.h"
#include "app/tasks/options/game_fit.h"
#include "app/tasks/triage/group_merges.h"
#include "app/tasks/triage/triage_notes.h"
#include "model/causes/faults/catalog.h"
#include "model/rules/ruleset.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QFile>
#include <QJsonDocument>

#include <set>

namespace cascade::testing {

class NotesTest : public QObject {
    Q_OBJECT

    static TriageGroup groupOf(const Fault& fault, Culprit culprit = Culprit::Harness) {
        return {.key = std::string(nameOf(culprit)) + "/" + fault.key(),
                .plainCause = fault.sentence(),
                .culprit = culprit};
    }
    static TriageGroup staleMagician() {
        return groupOf(wrongAmount(Place::Arcanum, Name("magician"), Part::Mult, 4, 3));
    }
    static TriageNotes frozen(const QString& name) {
        return TriageNotes::load(sourcePath("replays/compat/" + name).toStdString()).value();
    }

    static TriageNotes notesFrom(std::string_view json) {
        return TriageNotes::load(Workspace().write("notes", json).toStdString()).value();
    }

private slots:
    void aNoteOfTheFirstFormatMovesToItsKeyAndOutlivesARewording() {
        TriageNotes notes = frozen("v1.cascade-notes");
        const BugNote fixed{BugStatus::Fixed, "1.9.1", "old table"};
        QVERIFY(notes.bug(staleMagician()) == fixed);

        const Workspace space;
        const std::string path = space.path("saved").toStdString();
        QVERIFY(notes.save(path));
        notes = TriageNotes::load(path).value();
        QVERIFY(notes.bug(staleMagician()) == fixed);
        QVERIFY(notes.hasBookmarks());

        notes.setBug(staleMagician(), {BugStatus::Confirmed, "", "back again"});
        TriageGroup reworded = staleMagician();
        reworded.plainCause = "other words";
        QCOMPARE(notes.bug(reworded).text, "back again");
    }

    void notesOfTheSecondFormatOpen() {
        const TriageNotes notes = frozen("v2.cascade-notes");
        QVERIFY(notes.bug(staleMagician()) == BugNote({BugStatus::Confirmed, "", "old table"}));
        QVERIFY(notes.bug(groupOf(screenFault(ScreenFault::Dropped, 0, true), Culprit::Ui)) ==
                BugNote({BugStatus::Intended, "", "on purpose"}));
    }

    void mergesAndRejectionsOfTheSecondFormatOpen() {
        QCOMPARE(frozen("v2-decisions.cascade-notes").merges().at("harness/left-out/arcanum:hermit"),
                 staleMagician().key);

        const Workspace space;
        const std::string goldens = space.write("goldens.jsonl", "").toStdString();
        QVERIFY(QFile::copy(sourcePath("replays/compat/v2-decisions.cascade-notes"),
                            QString::fromStdString(TriageNotes::pathFor({goldens}))));
        const Rejections rejections = Rejections::load({goldens}).value();
        QCOMPARE(rejections.commentOn({"amount/arcanum:magician/mult/4/3"}).value_or("none"), "not meant");
    }

    void aNoteFollowsItsReportsToAnotherTrackAndABetterCause() {
        const TriageNotes notes = notesFrom(R"({"version": 2, "bugs": {
            "resolver/amount/arcanum:magician/mult/4/3": {"status": "fixed"}, "harness/left-out/arcanum:hermit": {"note": "mine"}}})");
        TriageGroup magician = staleMagician();
        QVERIFY(notes.bug(magician).status == BugStatus::Fixed &&
                !hasRegressed(notes.bug(magician), magician));
        magician.inResolver = true;
        QVERIFY(hasRegressed(notes.bug(magician), magician));
        const TriageGroup refined{.key = "harness/rule/arcanum:hermit/x",
                                  .formerKeys = {"harness/left-out/arcanum:hermit"}};
        QCOMPARE(notes.bug(refined).text, "mine");
    }

    void mergesSurviveAMissingTargetARefinedKeyAndACircle() {
        // Each group's key, and how many hands it has.
        const auto groupsUnder = [](const std::string& merges) {
            TriageRun run;
            run.result.cases = {
                {.origin = {.ordinal = 0}}, {.origin = {.ordinal = 1}}, {.origin = {.ordinal = 2}}};
            // The second hand has two bugs.
            run.result.groups = {{.key = "a", .cases = {0, 1}},
                                 {.key = "b", .formerKeys = {"vague"}, .cases = {1}},
                                 {.key = "c", .cases = {2}}};
            const TriageNotes notes = notesFrom(R"({"version": 2, "merges": )" + merges + "}");
            std::string shown;
            for (const TriageGroup& group : withMerges(run, notes).result.groups) {
                shown += group.key + std::to_string(group.cases.size());
            }
            return shown;
        };
        QCOMPARE(groupsUnder(R"({"b": "a"})"), "a2c1");
        QCOMPARE(groupsUnder(R"({"a": "b", "b": "c"})"), "c3");
        QCOMPARE(groupsUnder(R"({"b": "fixed", "c": "fixed"})"), "a2b2");
        QCOMPARE(groupsUnder(R"({"c": "vague"})"), "a2b2");
        QCOMPARE(groupsUnder(R"({"a": "c", "c": "a", "b": "b"})"), "c3b1");
    }

    void aRunWhoseBugsAreAllIntendedPasses() {
        const Workspace space;
        QFile::copy(sourcePath("replays/samples/bug-reports.jsonl"), space.path("in.jsonl"));
        QJsonObject bugs;
        for (const QJsonObject& group : space.cascade({"triage", "in.jsonl", "--json"}).lines()) {
            bugs[group["key"].toString()] = QJsonObject{{"status", "intended"}};
        }
        for (const int status : {0, 1}) {
            space.write("in.cascade-notes",
                        QJsonDocument(QJsonObject{{"version", 2}, {"bugs", bugs}}).toJson().toStdString());
            QCOMPARE(space.cascade({"triage", "in.jsonl"}).status, status);
            bugs.erase(bugs.begin());
        }
    }

    // If this fails, a cause was reworded: give the migration its old sentence.
    void everySentenceOfTheFirstFormatStillHasItsFault() {
        Faults faults = generalFaults();
        for (const Place place : allPlaces) {
            for (const auto& [id, amounts] : demoRuleset()->at(place)) {
                std::ranges::copy(effectFaults(place, id), std::back_inserter(faults));
            }
        }
        for (size_t i = 0; i < rankCount; ++i) {
            faults.push_back(shared(wrongPips(static_cast<Rank>(i), hardPips(static_cast<Rank>(i)) + 1)));
        }
        for (const Fault& fault : {wrongLongGameClamp(2), wrongLongGameClamp(4), wrongLongGameStep(0.29),
                                   wrongLongGameStep(0.31)}) {
            faults.push_back(shared(fault));
        }
        std::map<std::string, std::string> keyBySentence;
        for (const FaultPtr& fault : faults) {
            QCOMPARE(keyBySentence.try_emplace(fault->sentence(), fault->key()).first->second, fault->key());
        }
        QFile file(sourcePath("replays/compat/v1-causes.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QJsonObject bugs;
        const QStringList sentences = QString(file.readAll()).trimmed().split('\n');
        for (const QString& sentence : sentences) {
            bugs["harness: " + sentence] = QJsonObject{{"note", sentence}};
        }
        const TriageNotes notes =
            notesFrom(QJsonDocument(QJsonObject{{"version", 1}, {"bugs", bugs}}).toJson().toStdString());
        std::set<std::string> found;
        for (const FaultPtr& fault : faults) {
            found.insert(notes.bug(groupOf(*fault)).text);
        }
        for (const QString& sentence : sentences) {
            QVERIFY2(found.contains(sentence.toStdString()), qPrintable(sentence));
        }
        const Fault lastLeftOut = **std::ranges::find(faults, "last-arcanum-left-out", &Fault::key);
        QCOMPARE(notes.bug(groupOf(lastLeftOut)).text, "the last arcanum in the tray is left out");
    }
};

CASCADE_SUITE(NotesTest)

} // namespace cascade::testing

#include "notes_test.moc"
