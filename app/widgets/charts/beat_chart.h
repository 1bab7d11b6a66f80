#pragma once

#include "app/itemmodels/beat_series.h"
#include "app/session/session.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QLineSeries>
#include <QValueAxis>

namespace cascade::gui {

/// Chips, mult or score by beat, a line for each lane. Hovering gives the values; a click seeks.
class BeatChart : public QChartView {
public:
    BeatChart(Session& session, Measure measure);

    void setLogScale(bool log);
    QPoint placeOf(int row) const;
    /// The colour and dashes of a lane's line.
    static QPen penFor(const Lane& lane, const QColor& own);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void plot();
    void scaleAxis(double low, double high);
    double plotted(double value) const;
    QColor ink() const;
    QString valuesAt(int row) const;

    Session& session_;
    Measure measure_;
    bool log_ = false;
    bool stale_ = true;
    QValueAxis* beats_ = new QValueAxis;
    QCategoryAxis* values_ = new QCategoryAxis;
    /// Reused from hand to hand, which keeps a jump within a frame.
    std::vector<QLineSeries*> lines_;
    std::vector<std::vector<BeatPoint>> points_;
};

} // namespace cascade::gui
