#include "recorder/input/input_files.h"
#include "tests/app/support/window_driver.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSemaphore>
#include <QSignalSpy>

#include <sys/resource.h>

using namespace cascade;
using namespace cascade::testing;

class OpeningTest : public QObject {
    Q_OBJECT
private slots:
    void anEmptyWindowOffersTheSamples() {
        WindowDriver app;
        app.click("welcome-open-samples");
        QVERIFY(!app.find<QWidget>("welcome")->isVisible());
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Diverged);
        app.press("Ctrl+W");
        QVERIFY(app.find<QWidget>("welcome")->isVisible());
    }

    void opensByDialogAndByDropAndRemembersBoth() {
        WindowDriver app;
        const QString picked = app.files.write("picked.jsonl", jsonLines({namedHand("picked")}));
        app.files.write("folder/dropped.jsonl", jsonLines({namedHand("dropped")}));
        app.chooseInNextDialog(picked);
        app.press("Ctrl+O");
        QCOMPARE(app.handName(), "picked");

        QMimeData folder;
        folder.setUrls({QUrl::fromLocalFile(app.files.path("folder"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &folder, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &folder, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window(), &enter);
        QApplication::sendEvent(&app.window(), &drop);
        app.settle();
        QCOMPARE(app.handName(), "dropped");

        app.restart();
        auto* recent = app.find<QMenu>("recent-files");
        recent->popup({});
        QCOMPARE(recent->actions().size(), 2);
        app.click(recent, recent->actionGeometry(recent->actions()[1]).center());
        QCOMPARE(app.handName(), "picked");
    }

    void aBadLineIsARowAndAMissingFileAComplaint() {
        WindowDriver app;
        app.open({app.files.write("bad.jsonl",
                                  "{\"spec\": {\"cards\": [\"ZZ\"]}}\n" + jsonLines({namedHand("fine")}))});
        QCOMPARE(app.session().list().size(), 2);
        VERIFY_CONTAINS(app.text("verdict"), "cannot be checked");
        QCOMPARE(app.text("problem-count"), "1 error");
        app.open({app.files.path("absent.jsonl")});
        VERIFY_CONTAINS(app.text("complaint"), "absent.jsonl");
    }

    void aChangedFileIsReloadedWithTheCursorKept() {
        WindowDriver app;
        app.openHands({laggingUiHand("a"), namedHand("b")});
        app.press("J");
        app.press("Left");
        app.files.write("hands.jsonl", jsonLines({namedHand("new"), laggingUiHand("a"), namedHand("b")}));
        app.waitUntil([&] { return app.session().list().size() == 3; });
        app.settle();
        QCOMPARE(app.handName(), "b");
        QCOMPARE(app.cursor().index(), 2U);
        QCOMPARE(app.cursor().row(), 10);
    }

    void aCopiedHandPastesBackAndSurvivesAReload() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        app.press("Ctrl+C");
        app.press("Ctrl+V");
        QCOMPARE(app.cursor().index(), 1U);
        QCOMPARE(app.cursor().hand()->verdict.blame, Blame{Culprit::Ui});
        app.press("F5");
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(app.cursor().index(), 1U);
    }

    void otherRulesCheckEverythingAgainAndUnreadableOnesChangeNothing() {
        WindowDriver app;
        app.openHands(std::vector(10, namedHand("fine")));
        VERIFY_CONTAINS(app.text("rules-in-use"), "none");
        QVERIFY(!app.find<QWidget>("calibrate-advice")->isVisible());
        const auto chooseRules = [&](const QString& path) {
            app.press("Ctrl+,");
            app.press("Ctrl+A");
            app.type(path);
            app.press("Return");
        };
        chooseRules(
            app.files.write("r.json", "{\"name\": \"from one\", \"conventions\": {\"startMult\": 1}}"));
        VERIFY_CONTAINS(app.text("rules-in-use"), "from one");
        QCOMPARE(app.session().hands().tally().count(Status::Diverged), 10U);
        QVERIFY(app.find<QWidget>("calibrate-advice")->isVisible());
        chooseRules("absent.json");
        VERIFY_CONTAINS(app.text("complaint"), "absent.json");
        VERIFY_CONTAINS(app.text("rules-in-use"), "from one");
    }

    void liveHandsAreCheckedAndFollowed() {
        WindowDriver app;
        const QSignalSpy alarms(&app.session(), &gui::Session::appendedHandDiverged);
        app.session().setFollowingLatest(true);
        uint64_t ordinal = 0;
        for (const Hand& hand : {namedHand("one"), laggingUiHand("two"), namedHand("three")}) {
            Block block;
            openHandsInText(jsonLines({hand}), "live")->next(block);
            block.firstOrdinal = ordinal++;
            app.session().hands().append(block);
        }
        app.settle();
        QCOMPARE(app.handName(), "three");
        app.press("F5");
        QCOMPARE(alarms.size(), 1);
        app.session().goTo({.file = Name("live"), .ordinal = 1}, gui::atEvent(4));
        app.settle();
        QCOMPARE(app.handName(), "two");
        QCOMPARE(app.cursor().row(), 4);
    }

    void aJobOnHandsThatWereClosedDeliversNothing() {
        WindowDriver app;
        QSemaphore mayFinish;
        bool delivered = false;
        bool stopped = false;
        const auto work = [&](gui::JobControl&) { return mayFinish.tryAcquire(1, 60'000); };
        app.session().jobs().run({.title = "Slow", .onStopped = [&] { stopped = true; }}, work,
                                 [&](bool) { delivered = true; });
        app.session().open({});
        mayFinish.release();
        app.session().jobs().shutDown();
        app.settle();
        QVERIFY(stopped);
        QVERIFY(!delivered);
    }

    void workThatTheUserWaitsForKeepsTheWindowsPriorityAfterALoad() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        std::optional<int> priority;
        app.session().jobs().run(
            {.title = "Learning"}, [](gui::JobControl&) { return getpriority(PRIO_PROCESS, 0); },
            [&](int found) { priority = found; });
        app.settle();
        QCOMPARE(priority, getpriority(PRIO_PROCESS, 0));
    }

    void stoppingALoadSaysThatTheRestIsUnchecked() {
        WindowDriver app;
        QObject::connect(&app.session().hands(), &gui::OpenHands::grew, app.window().action("stop"),
                         &QAction::trigger);
        const QString first = app.files.write("first.jsonl", jsonLines({namedHand("one")}));
        app.open({first, app.files.write("second.jsonl", jsonLines({namedHand("two")}))});
        QCOMPARE(app.session().list().size(), 1);
        VERIFY_CONTAINS(app.text("tally"), "the rest is unchecked");
    }

    void aRulesetThatIsEditedInPlaceInItsFolderIsReadAgain() {
        WindowDriver app;
        app.files.write("rules/game.json", "{\"name\": \"before\"}");
        app.openHands({namedHand("a")});
        app.session().hands().setFit({.rulesPath = app.files.path("rules").toStdString()});
        app.settle();
        app.files.write("rules/game.json", "{\"name\": \"after\"}");
        app.waitUntil([&] { return app.session().hands().settings()->rules.given.at(0)->name == "after"; });
        app.settle();
        VERIFY_CONTAINS(app.text("rules-in-use"), "after");
    }
};

CASCADE_SUITE(OpeningTest)
#include "opening_test.moc"
