#include "app/widgets/charts/beat_chart.h"
#include "app/widgets/look/theme.h"
#include "tests/app/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QToolTip>

namespace cascade::testing {

class ChartsTest : public QObject {
    Q_OBJECT

    static gui::BeatChart& chartOf(WindowDriver& app, const QString& measure) {
        app.press("Alt+C");
        app.find<QComboBox>("chart-measure")->setCurrentText(measure);
        return *static_cast<gui::BeatChart*>(app.find<QWidget>("beat-chart"));
    }
    /// The lines that are drawn in that colour, or in any, from the bottom up.
    static std::vector<const QLineSeries*> linesOf(const gui::BeatChart& chart, QColor colour = {}) {
        std::vector<const QLineSeries*> lines;
        for (const QAbstractSeries* series : chart.chart()->series()) {
            const auto* line = qobject_cast<const QLineSeries*>(series);
            if (line->count() > 0 && (!colour.isValid() || line->pen().color() == colour)) {
                lines.push_back(line);
            }
        }
        return lines;
    }
    static bool shows(QWidget* widget, const QColor& colour) {
        const QImage picture = widget->grab().toImage();
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.pixel(x, picture.height() / 2) == colour.rgb()) {
                return true;
            }
        }
        return false;
    }

private slots:
    void theFaultyTrackLiesOnTopAndTheLegendHasEachLinesColour() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        app.press("M");
        for (const char* measure : {"Chips", "Mult", "Score"}) {
            const auto lines = linesOf(chartOf(app, measure));
            QCOMPARE(lines.back()->pen().color(), gui::colours().bad);
            QCOMPARE(linesOf(chartOf(app, measure), gui::colours().supposed).size(), 1U);
            for (const QLineSeries* line : lines) {
                QVERIFY(shows(app.find<QWidget>("chart-legend"), line->pen().color()));
            }
        }
    }

    void aMissingEventBreaksTheLineAndAMutedOneLeavesItLevel() {
        Hand hand = namedHand("dropped");
        Track harness = *hand.track(TrackId::Harness);
        harness.events.erase(harness.events.begin() + 4);
        hand.removeTracks();
        hand.addTrack(TrackId::Harness) = harness;
        WindowDriver app;
        app.openHands({hand});
        const auto faulty = linesOf(chartOf(app, "Chips"), gui::colours().bad);
        QCOMPARE(faulty.size(), 2U);
        QCOMPARE(faulty[0]->points().back().x(), 3);
        QCOMPARE(faulty[1]->points().front().x(), 5);

        app.press("Alt+L");
        app.clickRow(app.find<QAbstractItemView>("timeline"), 9);
        app.press("M");
        QCOMPARE(linesOf(chartOf(app, "Mult"), gui::colours().supposed).at(0)->at(9), QPointF(9, 10.5));
    }

    void aTrackWithoutTotalsIsDrawnFromItsAmounts() {
        Hand hand = namedHand("sparse");
        HandSpec wrong = hand.spec;
        wrong.arcana[1].amounts.mult = 3;
        hand.removeTracks();
        for (RecordedEvent& event : (hand.addTrack(TrackId::Harness) = healthyHarness(wrong)).events) {
            event.fields = event.fields - FieldSet{Field::Chips, Field::Mult};
        }
        WindowDriver app;
        app.openHands({hand});
        QCOMPARE(linesOf(chartOf(app, "Mult"), gui::colours().bad).at(0)->at(9), QPointF(9, 19));
    }

    void theValuesStayWhileTheMouseRests() {
        WindowDriver app;
        app.openHands({laggingUiHand("late")});
        gui::BeatChart& chart = chartOf(app, "Mult");
        QHelpEvent resting(QEvent::ToolTip, chart.placeOf(9),
                           chart.viewport()->mapToGlobal(chart.placeOf(9)));
        QApplication::sendEvent(chart.viewport(), &resting);
        QVERIFY(QToolTip::isVisible());
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "UI: 10.5");
    }
};

CASCADE_SUITE(ChartsTest)

} // namespace cascade::testing

#include "charts_test.moc"
