#include "tests/app/support/window_driver.h"

using namespace cascade;
using namespace cascade::testing;

class DesktopTest : public QObject {
    Q_OBJECT
private slots:
    void thePaletteRunsACommandAndTheSheetListsItsKey() {
        WindowDriver app;
        app.openHands({namedHand("a"), namedHand("b")});
        app.press("Ctrl+K");
        app.type("next hand");
        app.press("Return");
        QCOMPARE(app.handName(), "b");
        app.press("F1");
        VERIFY_CONTAINS(app.text("shortcut-sheet"), "Ctrl+Down");
    }

    void noKeyAndNoNameServesTwoActions() {
        WindowDriver app;
        QStringList taken;
        for (const auto& entry : app.window().actionBook().entries()) {
            QStringList own{entry.spec.name};
            for (const QKeySequence& key : entry.action->shortcuts()) {
                own << key.toString();
            }
            for (const QString& claim : own) {
                QVERIFY2(!taken.contains(claim), qPrintable(claim));
                taken << claim;
            }
        }
    }

    void theLayoutIsRememberedAndCanBeReset() {
        WindowDriver app;
        const QString file = app.openHands({namedHand("a")});
        app.trigger("rearrange");
        app.click(app.find<QWidget>("timeline-dock")->findChild<QWidget*>("qt_dockwidget_closebutton"));
        app.restart();
        app.open({file});
        QVERIFY(!app.find<QWidget>("timeline")->isVisible());
        app.trigger("reset-layout");
        QVERIFY(app.find<QWidget>("timeline")->isVisible());
    }

    void aLayoutOfAnEarlierVersionIsNotUsed() {
        WindowDriver app;
        QMainWindow earlier;
        auto* chart = new QDockWidget(&earlier);
        chart->setObjectName("chart-dock");
        earlier.addDockWidget(Qt::BottomDockWidgetArea, chart);
        QSettings settings(app.files.path("earlier.ini"), QSettings::IniFormat);
        settings.setValue("docks", earlier.saveState());
        gui::MainWindow window(settings);
        auto* dock = window.findChild<QDockWidget*>("chart-dock");
        QCOMPARE(qobject_cast<QMainWindow*>(dock->parent())->dockWidgetArea(dock), Qt::RightDockWidgetArea);
    }

    void theThemeChangesAtOnce() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        const auto lightness = [&] {
            const QImage picture = app.find<QWidget>("hand-list")->grab().toImage();
            return picture.pixelColor(picture.rect().center()).lightness();
        };
        app.trigger("theme-dark");
        QVERIFY(lightness() < 64);
        app.trigger("theme-light");
        QVERIFY(lightness() > 192);
    }

    void aScreenshotIsTakenWithoutTouchingTheSettings() {
        const Workspace files;
        files.write("h.jsonl", jsonLines({namedHand("a"), laggingUiHand("b")}));
        qputenv("XDG_CONFIG_HOME", files.path("config").toUtf8());
        const auto shoot = [&](const QStringList& more) {
            return files.run(CASCADE_GUI_PROGRAM, QStringList{"h.jsonl", "--size", "1280x720"} + more);
        };
        QCOMPARE(
            shoot({"--screenshot", "a.png", "--hand", "a", "--event", "3", "--action", "theme-dark"}).status,
            0);
        QCOMPARE(QImage(files.path("a.png")).size(), QSize(1280, 720));
        QVERIFY(!QFile::exists(files.path("config/cascade")));
        const Run unknown = shoot({"--screenshot", "b.png", "--hand", "nobody"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.err, "nobody");
        QCOMPARE(shoot({"--screenshot", "absent/c.png"}).status, 2);
        const std::string hands = files.read("h.jsonl");
        QCOMPARE(shoot({"--screenshot", "h.jsonl"}).status, 2);
        QCOMPARE(files.read("h.jsonl"), hands);
        qunsetenv("XDG_CONFIG_HOME");
    }
};

CASCADE_SUITE(DesktopTest)
#include "desktop_test.moc"
