#pragma once

#include "model/features/runs/differing_hands.h"

#include <QWidget>

namespace cascade::gui {

/// Each differing hand's score before, across, and after, up. Hands above the diagonal gained.
class ScoreScatter : public QWidget {
    Q_OBJECT
public:
    ScoreScatter();
    void showCells(std::vector<ScatterCell> cells);
    QPointF pointOf(double scoreA, double scoreB) const;
    QSize minimumSizeHint() const override { return {160, 96}; }

signals:
    void areaChosen(const cascade::ScoreArea& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect plot() const;
    QPointF middleOf(const ScatterCell& cell) const;
    /// The cells near the pointer, as one.
    std::optional<ScatterCell> cellsAt(QPointF point) const;
    void paintScale(QPainter& painter) const;

    std::vector<ScatterCell> cells_;
    double lowestLevel_ = 0;
    double highestLevel_ = 1;
    uint64_t fullest_ = 1;
};

/// "A 100 to 120, B 150"
QString describe(const ScoreArea& area);

} // namespace cascade::gui
