#include "app/tasks/options/game_fit.h"
#include "app/tasks/triage/triage_notes.h"
#include "model/faults/catalog.h"
#include "model/rules/ruleset.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QFile>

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
        QCOMPARE(notes.bug(staleMagician()).status, BugStatus::Confirmed);
        QCOMPARE(notes.bug(groupOf(screenFault(ScreenFault::Dropped, 0, true), Culprit::Ui)).status,
                 BugStatus::Intended);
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
        for (const QByteArray& sentence : file.readAll().trimmed().split('\n')) {
            QVERIFY2(keyBySentence.contains(sentence.toStdString()), sentence);
        }
    }
};

CASCADE_SUITE(NotesTest)

} // namespace cascade::testing

#include "notes_test.moc"
