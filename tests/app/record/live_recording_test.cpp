#include "tests/app/support/window_driver.h"
#include "tests/support/example_game.h"
#include "tests/support/replays.h"

#include <QDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTcpSocket>

using namespace cascade;
using namespace cascade::testing;

class LiveRecordingTest : public QObject {
    Q_OBJECT

    static void pressRecord(WindowDriver& app) {
        app.onNextDialog([&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("record-file")->setText(app.files.path("live.cascade"));
            dialog->findChild<QSpinBox*>("record-port")->setValue(0);
            qobject_cast<QDialog*>(dialog)->accept();
        });
        app.trigger("record");
    }

    static quint16 startRecording(WindowDriver& app) {
        pressRecord(app);
        app.waitUntil([&] { return app.find<QWidget>("record-status")->isVisible(); });
        return QRegularExpression("port (\\d+)")
            .match(QString::fromStdString(app.text("record-status")))
            .captured(1)
            .toUShort();
    }

    static bool isRecording(WindowDriver& app) { return app.find<QAction>("record")->isChecked(); }

    static void awaitHands(WindowDriver& app, HandIndex count) {
        app.waitUntil([&] { return app.session().hands().store().size() == count; });
        app.settle();
    }

private slots:
    void followsTheLatestHandUntilOneDivergesAndKeepsThemAll() {
        WindowDriver app;
        QTcpSocket game;
        game.connectToHost(QHostAddress::LocalHost, startRecording(app));
        auto play = [&, sent = HandIndex{0}](const Hand& hand) mutable {
            game.write(QByteArray::fromStdString(jsonLines({hand})));
            awaitHands(app, ++sent);
        };
        play(namedHand("first"));
        play(namedHand("second"));
        QCOMPARE(app.handName(), "second");
        play(laggingUiHand("wrong"));
        play(laggingUiHand("wrong again"));
        QCOMPARE(app.handName(), "wrong");
        QCOMPARE(app.cursor().row(), 9);
        VERIFY_CONTAINS(app.text("record-status"), "1 game · 4 hands");

        app.trigger("stop-at-divergence");
        app.trigger("follow-latest");
        play(laggingUiHand("passed over"));
        play(namedHand("last"));
        QCOMPARE(app.handName(), "last");

        app.trigger("record");
        app.waitUntil([&] { return !isRecording(app); });
        const ReadBack saved = readBack(app.files.read("live.cascade"));
        QCOMPARE(saved.ids(), "first second wrong wrong again passed over last");
        QCOMPARE(saved.errors, "");

        app.settle();
        QCOMPARE(app.handName(), "last");
        QCOMPARE(app.session().list().size(), 6);
        QVERIFY(app.window().windowTitle().startsWith("live.cascade"));
        app.restart();
        QCOMPARE(app.find<QWidget>("welcome-file-0")->accessibleName(), "live.cascade");
    }

    void aBookmarkMadeWhileRecordingIsThereWhenTheFileIsOpened() {
        WindowDriver app;
        QTcpSocket game;
        game.connectToHost(QHostAddress::LocalHost, startRecording(app));
        game.write(QByteArray::fromStdString(jsonLines({namedHand("odd")})));
        awaitHands(app, 1);
        app.trigger("bookmark");
        app.trigger("record");
        app.waitUntil([&] { return !isRecording(app); });
        app.restart();
        app.open({app.files.path("live.cascade")});
        VERIFY_CONTAINS(app.text("verdict-notes"), "Bookmarked");
    }

    void aRecordingThatCannotStartLeavesEverythingAsItWas() {
        WindowDriver app;
        app.openHands({namedHand("open")});
        app.files.write("live.cascade", "not a replay");
        pressRecord(app);
        app.waitUntil([&] { return !isRecording(app); });
        VERIFY_CONTAINS(app.text("complaint"), "live.cascade");
        QCOMPARE(app.handName(), "open");
        QCOMPARE(app.files.read("live.cascade"), "not a replay");
    }

    void aBugPlantedInTheExampleGameIsFlaggedAtItsBeat() {
        SKIP_WITHOUT_DART();
        const QString game = exampleGame();
        WindowDriver app;
        const QString sink = QString("socket:%1").arg(startRecording(app));
        app.files.run(game,
                      {"deal", "20", "1", "--ui", "virtual", "--faults", "magicianStale", "--sink", sink});
        awaitHands(app, 20);
        const Event& flagged = app.cursor().hand()->events.at(static_cast<size_t>(app.cursor().row()));
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Diverged);
        QCOMPARE(flagged.type, EventType::ArcanumAdditive);
        QCOMPARE(flagged.source, Name("magician"));
    }

    void aWindowTestLeavesTheCacheInWhichDartIsLookedFor() {
        const QByteArray before = qgetenv("XDG_CACHE_HOME");
        { const WindowDriver app; }
        QCOMPARE(qgetenv("XDG_CACHE_HOME"), before);
    }
};

CASCADE_SUITE(LiveRecordingTest)

#include "live_recording_test.moc"
