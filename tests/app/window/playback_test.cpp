#include "app/session/playback/playback.h"
#include "app/widgets/playback/beat_strip.h"
#include "tests/app/support/window_driver.h"

using namespace cascade;
using namespace cascade::testing;

class PlaybackTest : public QObject {
    Q_OBJECT

    /// A window whose clock stands still until told.
    struct Player : WindowDriver {
        double now = 0;
        explicit Player(const Hand& hand) {
            session().playback().setClock([this] { return now; });
            openHands({hand});
            press("Shift+Left");
        }
        int rowAfter(double ms) {
            now += ms;
            session().playback().tick();
            return cursor().row();
        }
        std::string spoken() { return table().accessibleDescription().toStdString(); }
    };

private slots:
    void aBeatTakes400msAndTheEngineMomentTwiceThat() {
        Player app(namedHand("fine"));
        app.press("Space");
        QCOMPARE(app.rowAfter(399), 0);
        QCOMPARE(app.rowAfter(1), 1);
        QCOMPARE(app.rowAfter(8 * 400), 9);
        VERIFY_CONTAINS(app.spoken(), "the dealer speaks");
        QCOMPARE(app.rowAfter(799), 9);
        QCOMPARE(app.rowAfter(1), 10);
        app.press("Space");
        QCOMPARE(app.rowAfter(5000), 10);
    }

    void slowModeAndSpeedScaleTheBeat() {
        Player app(namedHand("fine"));
        app.press("S");
        app.press("Space");
        QCOMPARE(app.rowAfter(799), 0);
        QCOMPARE(app.rowAfter(1), 1);
        app.press("]");
        QCOMPARE(app.rowAfter(400), 2);
    }

    void theGamesOwnSpeedShortensTheBeatsFromWhereItIsSet() {
        Hand hand = namedHand("fast");
        Track& ui = hand.editTrack(TrackId::Ui);
        ui.speed = 2;
        ui.events[2].fields.add(Field::Speed);
        ui.beats[2].speed = 4;
        Player app(hand);
        app.press("Space");
        QCOMPARE(app.rowAfter(199), 0);
        QCOMPARE(app.rowAfter(201), 2);
        QCOMPARE(app.rowAfter(100), 3);
    }

    void countersCountUpOnlyWhilePlayingAndUnlessMotionIsReduced() {
        Player app(namedHand("fine"));
        const auto chips = [&] { return app.table().counters().texts[0].toInt(); };
        // The foil, on row 4, takes 21 chips to 71.
        app.press("Space");
        QCOMPARE(app.rowAfter(4 * 400), 4);
        QCOMPARE(chips(), 21);
        app.rowAfter(120);
        QVERIFY(chips() > 21 && chips() < 71);
        app.press("Space");
        QCOMPARE(chips(), 71);
        app.trigger("reduce-motion");
        app.press("Space");
        QCOMPARE(chips(), 71);
        const QImage still = app.table().grab().toImage();
        app.rowAfter(50);
        QCOMPARE(app.table().grab().toImage(), still);
    }

    void motionFollowsTheDesktopUntilTheUserChooses() {
        WindowDriver app;
        app.files.write("config/kdeglobals", "[KDE]\nAnimationDurationFactor=0\n");
        app.restart();
        QVERIFY(app.window().action("reduce-motion")->isChecked());
        app.trigger("reduce-motion");
        app.restart();
        QVERIFY(!app.window().action("reduce-motion")->isChecked());
    }

    void slowModeRetimesWhatThePlayerSawToo() {
        Player app(namedHand("fine"));
        const gui::Playback& playback = app.session().playback();
        app.press("S");
        // Ten beats of 800 ms, and the engine moment twice that.
        QCOMPARE(playback.expected().back().atMs, 9600);
        QCOMPARE(playback.recorded().back().atMs, 9600);
        app.press("S");
        QCOMPARE(playback.recorded().back().atMs, 4800);
        QVERIFY(!playback.retimed());
    }

    void aSecondPlaybackIsTheSame() {
        Player app(laggingUiHand("late"));
        const auto playThrough = [&] {
            std::vector<std::string> frames;
            app.press("Space");
            while (app.session().playback().playing()) {
                app.rowAfter(130);
                frames.push_back(app.spoken());
            }
            return frames;
        };
        const auto first = playThrough();
        // Twelve beats, one of them held double.
        QCOMPARE(first.size(), 13U * 400 / 130);
        QCOMPARE(playThrough(), first);
    }

    void theRecordedUiPlaysOnItsOwnTimestamps() {
        Hand hand = namedHand("stutters");
        Track ui = *hand.track(TrackId::Ui);
        std::for_each(ui.beats.begin() + 1, ui.beats.end(), [](Beat& beat) { beat.atMs += 500; });
        hand.addTrack(TrackId::Ui) = ui;
        Player app(hand);
        app.press("Space");
        QCOMPARE(app.rowAfter(850), 2);
        VERIFY_CONTAINS(app.spoken(), "Expected chips 21,");
        VERIFY_CONTAINS(app.spoken(), "Player saw chips 5,");
    }

    void theStripScrubsAndAStepPauses() {
        Player app(namedHand("fine"));
        auto* strip = static_cast<gui::BeatStrip*>(app.find<QWidget>("beat-strip"));
        app.click(strip, {static_cast<int>(strip->xOf(2200)), 12});
        QCOMPARE(app.cursor().row(), 5);
        app.press("Space");
        app.press("Left");
        QCOMPARE(app.rowAfter(1000), 4);
    }
};

CASCADE_SUITE(PlaybackTest)
#include "playback_test.moc"
