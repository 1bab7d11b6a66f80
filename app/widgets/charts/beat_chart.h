#pragma once

#include "app/itemmodels/beat_series.h"
#include "app/widgets/charts/lane_pens.h"

#include <QChartView>
#include <QLineSeries>
#include <QValueAxis>

namespace cascade::gui {

/// Chips, mult or score by beat, a line for each lane. Hovering gives the values; a click seeks.
///
/// The axes are hidden and painted here, in a fixed plot area: Qt's own lay their labels out as documents
/// at each change of range, which took most of a frame.
class BeatChart : public QChartView {
public:
    explicit BeatChart(Session& session);

    void setMeasure(Measure measure);
    void setLogScale(bool log);
    QPoint placeOf(int row) const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void plot();
    void scaleAxes(double low, double high);
    QLineSeries& line(size_t index);
    double plotted(double value) const;
    QPointF placeOf(const BeatPoint& point) const;
    int rowAt(QPoint point) const;
    void showValuesAt(QPoint point);

    Session& session_;
    Measure measure_ = Measure::Score;
    bool log_ = false;
    bool stale_ = true;
    QValueAxis* beats_ = new QValueAxis;
    QValueAxis* values_ = new QValueAxis;
    std::vector<double> ticks_;
    /// Reused from hand to hand. A lane takes one for each of its stretches.
    std::vector<QLineSeries*> lines_;
    std::vector<LanePen> pens_;
    /// By lane.
    std::vector<BeatSeries> series_;
};

} // namespace cascade::gui
