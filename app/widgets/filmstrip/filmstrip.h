#pragma once

#include "app/widgets/filmstrip/frames.h"
#include "app/widgets/playback/beat_strip.h"

#include <QWidget>

#include <vector>

namespace cascade::gui {

/// Each frame over its beat, on the time axis of the strip below. A click goes to that beat.
class Filmstrip : public QWidget {
public:
    struct Cell {
        int position = 0;
        int row = 0;
        QRectF box;
    };

    Filmstrip(Session& session, const Frames& frames, const BeatStrip& beats);

    /// From the bottom up. Where frames are too close some are left out, but never the current one.
    std::vector<Cell> cells() const;
    /// The height that is of use to frames of this shape and number, within `most`.
    int heightWithin(int most) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Session& session_;
    const Frames& frames_;
    const BeatStrip& beats_;
};

} // namespace cascade::gui
