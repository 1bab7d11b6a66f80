#include "app/widgets/charts/beat_chart.h"
#include "tests/app/support/window_driver.h"

#include <QScrollBar>
#include <QTextBrowser>
#include <QToolTip>

using namespace cascade;
using namespace cascade::testing;

class ExplainingTest : public QObject {
    Q_OBJECT
private slots:
    void aClickOnTheTableGoesToThatPiecesEvents() {
        WindowDriver app;
        app.openHands({namedHand("fine")});
        auto* table = &app.table();
        const auto& pieces = table->scene().pieces;
        const auto poly = std::find_if(pieces.begin(), pieces.end(),
                                       [](const auto& piece) { return piece.title == "Poly"; });
        app.click(table, table->placeOf(*poly).center());
        QCOMPARE(app.cursor().row(), 3);
        // The tower is in slot 0 too, and its ×mult on row 9 is not the poly's.
        app.click(table, table->placeOf(*poly).center());
        QCOMPARE(app.cursor().row(), 10);
    }

    void aCrowdedHandFitsTheTableAndWidensNothing() {
        Hand hand = namedHand(std::string(200, 'w'));
        hand.removeTracks();
        hand.spec.cards.resize(11, hand.spec.cards[0]);
        hand.spec.arcana.resize(12, hand.spec.arcana[0]);
        hand.spec.archetype->amounts.chips = 50'000'000'000'000'000;
        hand.addTrack(TrackId::Ui) = animated(healthyHarness(hand.spec));
        WindowDriver app;
        app.openHands({hand});
        QCOMPARE(std::to_string(app.cursor().hand()->score()).size(), 19U);
        QCOMPARE(app.window().size(), QSize(1280, 720));
        QCOMPARE(app.find<QAbstractItemView>("timeline")->horizontalScrollBar()->maximum(), 0);
        const auto* table = &app.table();
        const gui::TableScene& scene = table->scene();
        std::vector boxes{scene.counters, scene.seenCounters, scene.caption, scene.totals.at(0).box};
        for (const gui::TablePiece& piece : scene.pieces) {
            QVERIFY(table->rect().contains(table->placeOf(piece)));
            QVERIFY(std::none_of(boxes.begin(), boxes.end(),
                                 [&](const QRectF& box) { return box.intersects(piece.box); }));
            boxes.push_back(piece.box);
        }
    }

    void whyGivesTheArithmeticAndLinksToWhatMadeEachTotal() {
        WindowDriver app;
        app.openHands({namedHand("fine")});
        VERIFY_CONTAINS(app.text("why"), "did not fire");
        app.clickRow(app.find<QAbstractItemView>("timeline"), 5);
        VERIFY_CONTAINS(app.text("why"), "4 × 1.3");
        QVERIFY(app.text("why").find("did not fire") == std::string::npos);
        auto* why = app.find<QTextBrowser>("why");
        QTextCursor link = why->document()->find("foil");
        link.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, 1);
        app.click(why->viewport(), why->cursorRect(link).center());
        QCOMPARE(app.cursor().row(), 4);
    }

    void aBarOfWorthLeadsToItsEvent() {
        WindowDriver app;
        app.openHands({namedHand("fine")});
        app.press("Alt+O");
        auto* bars = app.find<QWidget>("worth");
        VERIFY_CONTAINS(bars->accessibleDescription().toStdString(), "Without it the hand scores 1,748");
        app.click(bars, {20, 5});
        QCOMPARE(app.cursor().row(), 0);
    }

    void chartsSeekShowValuesScaleAndExport() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        app.press("Alt+C");
        app.press("Up");
        auto* chart = static_cast<gui::BeatChart*>(app.find<QWidget>("beat-chart"));
        app.press("Shift+Left");
        app.click(chart->viewport(), chart->placeOf(9));
        QCOMPARE(app.cursor().row(), 9);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "Resolver: 21");
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "UI: 10.5");
        app.press("L");
        QCOMPARE(qobject_cast<QLineSeries*>(chart->chart()->series()[0])->at(9).y(), std::log10(22.0));
        app.chooseInNextDialog(app.files.path("chart.png"));
        app.press("Ctrl+Shift+E");
        QCOMPARE(QImage(app.files.path("chart.png")).size(), chart->parentWidget()->size() * 2);
    }
};

CASCADE_SUITE(ExplainingTest)
#include "explaining_test.moc"
