#include "app/session/what_if/what_if.h"
#include "tests/app/support/window_driver.h"

#include <QLineEdit>

using namespace cascade;
using namespace cascade::testing;

class WhatIfTest : public QObject {
    Q_OBJECT

    static void enter(WindowDriver& app, const QString& field, const QString& text) {
        app.click("what-if-" + field);
        app.press("Ctrl+A");
        app.type(text);
        app.press("Return");
    }

private slots:
    void theWorkedExampleIsTypedInCappedAndUndoneByKeyboard() {
        WindowDriver app;
        app.press("Ctrl+N");
        app.type("5s poly 6h foil kd twenty-one deputy tower magician");
        app.press("Return");
        QCOMPARE(app.text("what-if-result"), "3,497");
        app.press("Tab");
        app.type("30");
        app.press("Return");
        QCOMPARE(app.text("what-if-result"), "3,330");
        app.press("Ctrl+Z");
        QCOMPARE(app.text("what-if-result"), "3,497");
        app.press("Ctrl+Shift+Z");
        QCOMPARE(app.text("what-if-result"), "3,330");
    }

    void aTypedHandIsHeldToWhatThePlayerSawAndSavedAsARecord() {
        WindowDriver app;
        app.press("Ctrl+N");
        enter(app, "add", "KS 9H stand");
        // (19 + 10) × 1.5 = 43.5
        enter(app, "seen", "43");
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Diverged);
        enter(app, "seen", "44");
        QCOMPARE(app.cursor().hand()->verdict.status, Status::Agrees);

        app.onNextDialog([](QWidget* question) { QTest::keyClick(question, Qt::Key_Escape); });
        QVERIFY(!app.window().close());
        app.chooseInNextDialog(app.files.path("typed.jsonl"));
        app.press("Ctrl+S");
        VERIFY_CONTAINS(app.files.cascade({"check", "typed.jsonl"}).out, "1 agrees");
        QVERIFY(app.window().close());
    }

    void editsShowAsALaneAndLeaveTheRecordingAlone() {
        WindowDriver app;
        app.openHands({namedHand("a"), namedHand("b")});
        const std::string recorded = app.files.read("hands.jsonl");
        app.press("Ctrl+E");
        enter(app, "cap", "30");
        QCOMPARE(app.text("verdict-notes"), "What if: 3,330 (-167)");
        QCOMPARE(app.cursor().timeline().lanes.back().name, "What if");
        QCOMPARE(app.cursor().hand()->score(), 3497);
        app.trigger("next-hand");
        QCOMPARE(app.text("verdict-notes"), "");
        app.trigger("previous-hand");
        QCOMPARE(app.text("verdict-notes"), "What if: 3,330 (-167)");
        app.trigger("discard-what-if");
        QCOMPARE(app.cursor().timeline().lanes.size(), 3U);
        QCOMPARE(app.files.read("hands.jsonl"), recorded);
    }

    void partsAreMutedChangedMovedAndRemoved() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        app.press("Ctrl+E");
        auto* parts = app.find<QAbstractItemView>("what-if-parts");
        constexpr int towerRow = 5;
        app.clickRow(parts, towerRow, 4);
        app.type("3");
        app.press("Return");
        // 111 × 10.5 × 3 × 1.5 = 5,244.75
        QCOMPARE(app.text("what-if-result"), "5,245 (+1,748)");
        app.press("Alt+Down");
        QCOMPARE(app.session().whatIf().draft().spec.arcana[1].id.text(), "tower");
        app.clickRow(parts, towerRow + 1, 0);
        app.press("Space");
        // 111 × 10.5 × 1.5 = 1,748.25
        QCOMPARE(app.text("what-if-result"), "1,748 (-1,749)");
        app.clickRow(parts, 0, 0);
        app.press("Delete");
        // Without the 5, its poly and so the hit: 106 × (4 × 1.25 + 4)
        QCOMPARE(app.text("what-if-result"), "954 (-2,543)");
    }

    void aCardAddedToARecordedHandIsAHitUntilTheHitsAreChanged() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        app.press("Ctrl+E");
        enter(app, "add", "2C");
        QCOMPARE(app.text("what-if-hits"), "2");
        enter(app, "hits", "0");
        enter(app, "add", "3C");
        QCOMPARE(app.text("what-if-hits"), "0");
    }

    void aRowIsDraggedAmongItsOwnKindInOneStepOfUndo() {
        WindowDriver app;
        app.openHands({namedHand("a")});
        app.press("Ctrl+E");
        auto* parts = app.find<QAbstractItemView>("what-if-parts");
        const auto middleOf = [&](int row) {
            return parts->visualRect(parts->model()->index(row, 1)).center();
        };
        QTest::mousePress(parts->viewport(), Qt::LeftButton, {}, middleOf(0));
        QTest::mouseMove(parts->viewport(), middleOf(4));
        QTest::mouseRelease(parts->viewport(), Qt::LeftButton, {}, middleOf(4));
        std::string cards;
        for (const Card& card : app.session().whatIf().draft().spec.cards) {
            cards += nameOf(card).text();
        }
        QCOMPARE(cards, "6HKD5S");
        // Every event is still there, and stands beside its own.
        QCOMPARE(app.cursor().timeline().rows.size(), 12U);
        app.trigger("undo");
        QVERIFY(!app.session().whatIf().edited());
    }

    void oneKeyMutesTheArcanumUnderTheCursor() {
        WindowDriver app;
        app.openHands({laggingUiHand("on the tower")});
        app.press("M");
        VERIFY_CONTAINS(app.text("verdict-notes"), "What if: 1,748 (-1,749)");
        app.press("M");
        QVERIFY(app.text("verdict-notes").find("What if") == std::string::npos);
    }

    void aBustPaysHalfOnlyWithTheSoftener() {
        WindowDriver app;
        app.press("Ctrl+N");
        enter(app, "add", "9C 7H QS stand");
        app.find<QWidget>("what-if-outcome")->setFocus();
        app.press("Down");
        QCOMPARE(app.text("what-if-result"), "0");
        app.press("Tab");
        app.press("Space");
        QCOMPARE(app.text("what-if-result"), "35");
    }

    void aMistakeIsExplainedAndChangesNothing() {
        WindowDriver app;
        app.session().hands().setFit({.rulesPath = "demo"});
        app.openHands({namedHand("a")});
        app.press("Ctrl+E");
        enter(app, "add", "2C towr");
        VERIFY_CONTAINS(app.text("what-if-error"), "did you mean \"tower\"");
        enter(app, "cap", "1,5");
        VERIFY_CONTAINS(app.text("what-if-error"), "not a number");
        QVERIFY(!app.session().whatIf().edited());
    }
};

CASCADE_SUITE(WhatIfTest)
#include "what_if_test.moc"
