#include "app/widgets/runs/score_scatter.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/tool_tips.h"
#include "model/text/numbers.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace cascade::gui {

QString describe(const ScoreArea& area) {
    const auto number = [](float score) { return QLocale(QLocale::English).toString(score, 'f', 0); };
    const auto range = [&](float low, float high) {
        return low == high ? number(low) : number(low) + " to " + number(high);
    };
    return "A " + range(area.lowA, area.highA) + ", B " + range(area.lowB, area.highB);
}

ScoreScatter::ScoreScatter() {
    setMouseTracking(true);
    setAccessibleName("Scores before and after");
    offerToolTip(
        this,
        [this](QPoint at) {
            const auto near = cellsAt(at);
            return near ? displayText(counted(near->hands, "hand")) + ": " + describe(near->area) : QString();
        },
        true);
    followTheme(this, [this] { update(); });
}

void ScoreScatter::showCells(std::vector<ScatterCell> cells) {
    cells_ = std::move(cells);
    ScoreArea all = cells_.empty() ? ScoreArea() : cells_.front().area;
    fullest_ = 1;
    for (const ScatterCell& cell : cells_) {
        all = all.joined(cell.area);
        fullest_ = std::max(fullest_, cell.hands);
    }
    constexpr double margin = 0.7;
    lowestLevel_ = scoreLevel(std::min(all.lowA, all.lowB)) - margin;
    highestLevel_ = scoreLevel(std::max(all.highA, all.highB)) + margin;
    setAccessibleDescription(cells_.empty() ? QString() : describe(all));
    update();
}

QRect ScoreScatter::plot() const {
    return rect().adjusted(fontMetrics().horizontalAdvance("-500K") + 10, 10, -14,
                           -fontMetrics().height() - 10);
}

QPointF ScoreScatter::pointOf(double scoreA, double scoreB) const {
    const auto along = [&](double score) {
        return (scoreLevel(score) - lowestLevel_) / (highestLevel_ - lowestLevel_);
    };
    const QRectF area = plot();
    return {area.left() + along(scoreA) * area.width(), area.bottom() - along(scoreB) * area.height()};
}

QPointF ScoreScatter::middleOf(const ScatterCell& cell) const {
    return (pointOf(cell.area.lowA, cell.area.lowB) + pointOf(cell.area.highA, cell.area.highB)) / 2;
}

std::optional<ScatterCell> ScoreScatter::cellsAt(QPointF point) const {
    constexpr double reach = 7;
    std::optional<ScatterCell> near;
    for (const ScatterCell& cell : cells_) {
        const QPointF offset = middleOf(cell) - point;
        if (std::abs(offset.x()) <= reach && std::abs(offset.y()) <= reach) {
            near = near ? ScatterCell{near->area.joined(cell.area), near->hands + cell.hands} : cell;
        }
    }
    return near;
}

void ScoreScatter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().base);
    if (cells_.empty()) {
        painter.setPen(colours().quiet);
        painter.drawText(rect(), Qt::AlignCenter, "No score changed");
        return;
    }
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().quiet, 1, Qt::DashLine));
    painter.drawLine(plot().bottomLeft(), plot().topRight());
    painter.drawText(plot().adjusted(6, 2, -6, -2), Qt::AlignTop | Qt::AlignLeft, "gains");
    painter.drawText(plot().adjusted(6, 2, -6, -2), Qt::AlignBottom | Qt::AlignRight, "loses");
    painter.setPen(Qt::NoPen);
    const double radius = cells_.size() > 300 ? 2 : 3.5;
    for (const ScatterCell& cell : cells_) {
        QColor colour = colours().accent;
        const double weight =
            std::log1p(static_cast<double>(cell.hands)) / std::log1p(static_cast<double>(fullest_));
        colour.setAlphaF(static_cast<float>(0.3 + 0.6 * weight));
        painter.setBrush(colour);
        painter.drawEllipse(middleOf(cell), radius, radius);
    }
}

void ScoreScatter::paintScale(QPainter& painter) const {
    const QRect area = plot();
    const int line = fontMetrics().height();
    const bool narrow = highestLevel_ - lowestLevel_ < 7;
    std::vector<double> ticks{0};
    for (int power = 1; power <= 18; ++power) {
        for (const double step : {1, 2, 5}) {
            if (step == 1 || narrow) {
                ticks.insert(ticks.end(), {step * std::pow(10, power), -step * std::pow(10, power)});
            }
        }
    }
    std::sort(ticks.begin(), ticks.end());
    QPoint last(-1000, 10'000);
    for (const double tick : ticks) {
        const QPoint at = pointOf(tick, tick).toPoint();
        if (!area.contains(at) || at.x() - last.x() < 2 * line || last.y() - at.y() < line) {
            continue;
        }
        last = at;
        painter.setPen(colours().line);
        painter.drawLine(at.x(), area.top(), at.x(), area.bottom());
        painter.drawLine(area.left(), at.y(), area.right(), at.y());
        painter.setPen(colours().quiet);
        painter.drawText(QRect(at.x() - 40, area.bottom() + 4, 80, line), Qt::AlignHCenter,
                         compactNumber(tick));
        painter.drawText(QRect(0, at.y() - line / 2, area.left() - 6, line), Qt::AlignRight,
                         compactNumber(tick));
    }
}

void ScoreScatter::mousePressEvent(QMouseEvent* event) {
    if (const auto near = cellsAt(event->position())) {
        emit areaChosen(near->area);
    }
}

void ScoreScatter::mouseMoveEvent(QMouseEvent* event) {
    setCursor(cellsAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace cascade::gui
