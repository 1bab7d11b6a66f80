#include "app/itemmodels/triage/group_model.h"
#include "tests/app/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace cascade::testing {

class TriagePageTest : public QObject {
    Q_OBJECT

    static QString cell(WindowDriver& app, int column) {
        return app.find<QTableView>("triage-groups")->model()->index(0, column).data().toString();
    }

private slots:
    void aCauseThatReproducesTheFaultyTrackIsABadgeAndNoLane() {
        WindowDriver app;
        app.openHands({namedHand("fine"), weakMagicianHand("bad")});
        VERIFY_CONTAINS(app.cursor().annotations().at("cause").note, "the magician gives +3 mult, not +4");
        QCOMPARE(app.text("verdict-badge"), "✓ reproduced");
        QCOMPARE(app.cursor().timeline().lanes.back().name, "Harness");
        app.press("Ctrl+Up");
        QVERIFY(!app.find<QWidget>("verdict-badge")->isVisible());
    }

    void besideABareScoreTheHypothesisIsALane() {
        WindowDriver app;
        Hand bare = weakMagicianHand("bare");
        bare.addTrack(TrackId::Harness).score = 3164;
        app.openHands(
            {bare, weakMagicianHand("a"), weakMagicianHand("b", R"({"build": "1.0"})", Suit::Clubs)});
        QCOMPARE(app.handName(), "bare");
        QVERIFY(!app.find<QWidget>("verdict-badge")->isVisible());
        const Lane& lane = app.cursor().timeline().lanes.back();
        QCOMPARE(lane.name, "Hypothesis");
        QCOMPARE(scoreOf(lane.track), 3164);
    }

    void aGroupOpensItsHands() {
        WindowDriver app;
        QAbstractItemModelTester tester(app.find<QTableView>("triage-groups")->model());
        // The same hand twice would not bear the cause out.
        app.openHands({laggingUiHand("other"), weakMagicianHand("a"), namedHand("fine"),
                       weakMagicianHand("<b>b</b>", R"({"build": "1.0"})", Suit::Clubs)});
        app.press("Ctrl+2");
        QCOMPARE(cell(app, gui::GroupModel::Hands), "2");
        QCOMPARE(app.text("triage-cause"), "The magician gives +3 mult, not +4");
        app.click("triage-open");
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(app.handName(), "a");
    }

    void aFixedBugThatReturnsInALaterBuildIsFlagged() {
        WindowDriver app;
        app.openHands({weakMagicianHand("a", R"({"build": "1.9"})")});
        app.press("Ctrl+2");
        QTest::keyClick(app.find<QComboBox>("triage-status"), Qt::Key_F);
        QTest::keyClicks(app.find<QLineEdit>("triage-fixed-in"), "1.9.1");
        QTest::keyClick(app.find<QLineEdit>("triage-fixed-in"), Qt::Key_Return);
        app.find<QPlainTextEdit>("triage-note")->setFocus();
        app.type("old table");
        app.press("Return");
        app.type("see the patch");
        QCOMPARE(cell(app, gui::GroupModel::State), "fixed");

        app.restart();
        app.openHands(
            {weakMagicianHand("a", R"({"build": "1.9"})"), weakMagicianHand("new", R"({"build": "1.10"})")});
        app.press("Ctrl+2");
        QCOMPARE(cell(app, gui::GroupModel::State), "regressed");
        VERIFY_CONTAINS(app.text("triage-returned"), "in 1.10, though marked fixed in 1.9.1");
        QCOMPARE(app.text("triage-note"), "old table\nsee the patch");
    }

    void aBookmarkFollowsItsHandThroughNewReports() {
        WindowDriver app;
        app.openHands({weakMagicianHand("marked")});
        app.press("Ctrl+B");
        app.restart();
        app.openHands({weakMagicianHand("new"), weakMagicianHand("marked")});
        app.press("Ctrl+Shift+B");
        QCOMPARE(app.session().list().size(), 1);
        QCOMPARE(app.handName(), "marked");
    }

    void notesOfTheFirstFormatStillOpen() {
        const auto notes = TriageNotes::load(sourcePath("replays/compat/v1.cascade-notes").toStdString());
        const BugNote note = notes.value().bug({.plainCause = "the magician gives +3 mult, not +4"});
        QVERIFY(note == BugNote({BugStatus::Fixed, "1.9.1", "old table"}));
        QVERIFY(notes->isBookmarked(weakMagicianHand("marked")));
        QVERIFY(!notes->isBookmarked(weakMagicianHand("other")));
    }

    void shrinkAndExportAreOneActionEach() {
        WindowDriver app;
        // A card can go only if the spec carries its archetype's numbers.
        Hand hand = weakMagicianHand("bad");
        hand.spec.archetype = selfContained(hand.spec).archetype;
        app.openHands({hand});
        app.press("Ctrl+Shift+H");
        QCOMPARE(app.handName(), "bad/shrunk");
        QCOMPARE(app.cursor().hand()->hand.spec.cards.size(), 2);
        app.press("Ctrl+T");
        const std::string previewed = app.text("test-code");
        QTest::keyClick(app.find<QPushButton>("test-save"), Qt::Key_Return);
        app.chooseInNextDialog(app.files.path("small_test.dart"));
        app.waitUntil([&] { return QFile::exists(app.files.path("small_test.dart")); });
        QCOMPARE(app.files.read("small_test.dart"), previewed);
        VERIFY_CONTAINS(app.files.read("small_test.dart"),
                        "'source': 'magician', 'slot': 0, 'addChips': 0, 'addMult': 4.0");
    }

    void handsInsideTextFilesAreTriagedOnce() {
        WindowDriver app;
        app.files.write("in/a.txt", "```\n" + jsonLines({laggingUiHand("a")}) + "```\n");
        app.files.write("in/b.gz", app.files.run("gzip", {}, jsonLines({laggingUiHand("b")})).out);
        app.open({app.files.path("in")});
        app.press("Ctrl+2");
        QVERIFY(app.text("triage-headline").starts_with("2 reports"));
        app.session().hands().reload();
        app.settle();
        QCOMPARE(app.session().hands().store().size(), 2);
    }
};

CASCADE_SUITE(TriagePageTest)

} // namespace cascade::testing

#include "triage_page_test.moc"
