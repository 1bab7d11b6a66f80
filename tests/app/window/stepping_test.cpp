#include "app/widgets/timeline/timeline_view.h"
#include "tests/app/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace cascade;
using namespace cascade::testing;

class SteppingTest : public QObject {
    Q_OBJECT
private slots:
    void landsOnTheFirstDivergence() {
        WindowDriver app;
        app.openHands({namedHand("fine"), laggingUiHand("late"), laggingUiHand("later")});
        QCOMPARE(app.handName(), "late");
        QCOMPARE(app.cursor().row(), 9);
        VERIFY_CONTAINS(app.text("verdict"), "UI");
        app.press("Alt+I");
        const auto* fields = app.find<QTableView>("fields")->model();
        QCOMPARE(fields->index(1, 0).data(), "shown.mult");
        VERIFY_CONTAINS(fields->index(1, 1).data().toString().toStdString(), "21");
        VERIFY_CONTAINS(fields->index(1, 2).data().toString().toStdString(), "10.5");
        QCOMPARE(fields->index(2, 0).data(), "type");
        QCOMPARE(fields->index(2, 1).data(), "×mult");
    }

    void aLaneThatAgreesThroughoutHasNoColumn() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        const auto* timeline = app.find<gui::TimelineView>("timeline");
        constexpr int resolver = gui::TimelineModel::FirstLaneColumn;
        QVERIFY(timeline->isColumnHidden(resolver + 1));
        QVERIFY(!timeline->isColumnHidden(resolver) && !timeline->isColumnHidden(resolver + 2));
        QCOMPARE(app.text("agreeing-lanes"), "Harness = Resolver");
    }

    void keysAndClicksMoveTheOneCursor() {
        WindowDriver app;
        app.openHands({laggingUiHand("first"), namedHand("fine"), laggingUiHand("last")});
        auto* timeline = app.find<gui::TimelineView>("timeline");
        app.press("Left");
        QCOMPARE(timeline->currentIndex().row(), 8);
        app.press("Shift+Right");
        app.press("Right");
        QCOMPARE(app.cursor().row(), 11);
        app.clickRow(timeline, 3);
        QCOMPARE(app.cursor().row(), 3);
        app.press("F8");
        QCOMPARE(app.cursor().row(), 9);
        app.press("F8");
        QCOMPARE(app.handName(), "last");
        app.press("Ctrl+Up");
        QCOMPARE(app.handName(), "fine");
        app.press("Shift+F8");
        QCOMPARE(app.handName(), "first");
        app.clickRow(app.find<QAbstractItemView>("hand-list"), 2, 1);
        QCOMPARE(app.handName(), "last");
    }

    void markdownKeepsAStrangersIdAsText() {
        WindowDriver app;
        app.openHands({laggingUiHand("<b>a|b</b>")});
        app.press("Ctrl+Shift+C");
        const std::string copied = QGuiApplication::clipboard()->text().toStdString();
        VERIFY_CONTAINS(copied, "\\<b\\>a\\|b\\</b\\>");
        VERIFY_CONTAINS(copied, "| 9 | 5b ×mult | ★ tower | ×2 | 111 × 21 | = | **≠ ");
        QCOMPARE(app.find<QLabel>("hand-name")->textFormat(), Qt::PlainText);
    }
};

CASCADE_SUITE(SteppingTest)
#include "stepping_test.moc"
