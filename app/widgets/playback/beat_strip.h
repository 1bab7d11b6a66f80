#pragma once

#include "app/session/playback/beat_times.h"
#include "app/session/session.h"

#include <QWidget>

namespace cascade::gui {

/// Expected and recorded beats on one time axis. Dragging along it scrubs.
class BeatStrip : public QWidget {
public:
    explicit BeatStrip(Session& session);

    QSize sizeHint() const override { return {200, 3 * barHeight() + 12}; }
    double xOf(double ms) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int barHeight() const { return fontMetrics().height() + 1; }
    QRectF axis() const;
    double timeAt(double x) const;
    QString wordsAt(QPoint point) const;
    void paintBeats(QPainter& painter, const TimedBeats& beats, size_t lane, double top) const;
    void paintTicks(QPainter& painter) const;

    Session& session_;
};

} // namespace cascade::gui
