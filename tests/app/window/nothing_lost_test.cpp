#include "app/session/what_if/what_if.h"
#include "tests/app/support/window_driver.h"
#include "tests/support/replays.h"

#include <QSemaphore>

using namespace cascade;
using namespace cascade::testing;

class NothingLostTest : public QObject {
    Q_OBJECT
private slots:
    void aTypedHandIsOneClickAwayAfterAnotherWasChosen() {
        WindowDriver app;
        app.session().hands().setFit({.rulesPath = "demo"});
        app.openHands({namedHand("a")});
        app.press("Ctrl+N");
        app.type("KS 9H stand");
        app.press("Return");
        auto* offer = app.find<QWidget>("typed-hand-offer");
        QVERIFY(!offer->isVisible());
        app.cursor().goTo(0);
        app.settle();
        QVERIFY(offer->isVisible());
        app.click(offer);
        // (19 + 10) × 1.5 = 43.5
        QCOMPARE(app.text("what-if-result"), "44");
        QVERIFY(!offer->isVisible());
    }

    void pastedHandsCanBeBroughtBackAfterAFileIsOpened() {
        WindowDriver app;
        app.session().paste(jsonLines({namedHand("pasted")}));
        app.settle();
        app.openHands({namedHand("from a file")});
        QCOMPARE(app.session().list().size(), 1);
        app.click("restore-pasted-offer");
        QCOMPARE(app.session().list().size(), 2);
        QCOMPARE(app.handName(), "pasted");
    }

    void aPastedHandIsShownThroughTheFieldMap() {
        WindowDriver app;
        GameFit fit;
        fit.mapPath = app.files.write("map.json", R"({"fields": {"spec.hand": "cards"}})").toStdString();
        app.session().hands().setFit(fit);
        app.settle();
        app.session().paste(R"({"spec": {"hand": ["KS"], "archetype": {"id": "a", "mult": 2}}})");
        app.settle();
        QVERIFY(!app.cursor().hand()->error);
        QCOMPARE(app.cursor().hand()->score(), 20);
    }

    void aSecondExportDoesNotCancelTheFirst() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        QStringList titles;
        // The second begins in the same instant as the first, which therefore has not been delivered.
        QObject::connect(
            &app.session().jobs(), &gui::Jobs::changed, &app.window(), [&, begun = false]() mutable {
                const auto progress = app.session().jobs().progress();
                if (progress && progress->title.startsWith("Saving") && !std::exchange(begun, true)) {
                    const QString title = progress->title;
                    app.chooseInNextDialog(app.files.path("second.html"));
                    app.window().action("export-report")->trigger();
                    titles = {title, app.session().jobs().progress().value_or(gui::Jobs::Progress()).title};
                }
            });
        app.chooseInNextDialog(app.files.path("first.html"));
        app.trigger("export-report");
        QVERIFY(titles.at(0) != titles.at(1));
        VERIFY_CONTAINS(app.files.read("first.html"), "late");
        VERIFY_CONTAINS(app.files.read("second.html"), "late");
    }

    void aReplayThatLostHandsSaysSoEachTimeItIsRead() {
        WindowDriver app;
        const std::string whole = replayOf(dealtHands(40), 2);
        app.open({app.files.write("cut.cascade", whole.substr(0, whole.size() / 4))});
        for (int reading = 0; reading < 2; ++reading) {
            VERIFY_CONTAINS(app.window().complaint().toStdString(), "missing");
            VERIFY_CONTAINS(app.text("tally"), "Incomplete");
            app.press("F5");
        }
    }

    void aJobThatCannotBeStoppedDoesNotKeepTheProgramAlive() {
        QSemaphore pipe;
        bool left = false;
        {
            gui::Jobs jobs;
            jobs.run(
                {.title = "Reading"}, [&](gui::JobControl&) { return pipe.tryAcquire(1, 60'000); },
                [](bool) {});
            jobs.setWayOut([&] {
                left = true;
                pipe.release();
            });
        }
        QVERIFY(left);
    }
};

CASCADE_SUITE(NothingLostTest)
#include "nothing_lost_test.moc"
