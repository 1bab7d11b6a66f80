#include "app/widgets/charts/beat_chart.h"

#include "app/widgets/look/labels.h"
#include "model/compare/event_words.h"
#include "model/text/numbers.h"

#include <QGraphicsLayout>
#include <QToolTip>

namespace cascade::gui {

BeatChart::BeatChart(Session& session) : session_(session) {
    setObjectName("beat-chart");
    setAccessibleName("Chart by beat");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(90, 56);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    chart()->legend()->hide();
    chart()->legend()->detachFromChart();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({});
    chart()->setBackgroundVisible(false);
    chart()->addAxis(beats_, Qt::AlignBottom);
    chart()->addAxis(values_, Qt::AlignLeft);
    beats_->hide();
    values_->hide();
    followTheme(this, [this] { plot(); });
    connect(&session.cursor(), &Cursor::timelineChanged, this, &BeatChart::plot);
    connect(&session.cursor(), &Cursor::rowChanged, viewport(), qOverload<>(&QWidget::update));
}

void BeatChart::setMeasure(Measure measure) {
    measure_ = measure;
    plot();
}

void BeatChart::setLogScale(bool log) {
    log_ = log;
    plot();
}

// Totals start at zero and can be negative, which a plain logarithm cannot show.
double BeatChart::plotted(double value) const {
    return log_ ? std::copysign(std::log10(1 + std::abs(value)), value) : value;
}

void BeatChart::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    if (stale_) {
        plot();
    }
}

void BeatChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    chart()->setPlotArea(QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0.5M") + 6, 8, -8, -4));
}

QLineSeries& BeatChart::line(size_t index) {
    if (index == lines_.size()) {
        QLineSeries* added = lines_.emplace_back(new QLineSeries);
        chart()->addSeries(added);
        added->attachAxis(beats_);
        added->attachAxis(values_);
    }
    return *lines_[index];
}

void BeatChart::plot() {
    stale_ = !isVisible();
    if (stale_) {
        return;
    }
    const Timeline& timeline = session_.cursor().timeline();
    pens_ = lanePens(session_);
    series_.clear();
    double low = 0;
    double high = 1;
    for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
        series_.push_back(beatSeries(timeline, lane, measure_, session_.cursor().hand()->context()));
        for (const auto& stretch : series_.back().stretches) {
            for (const BeatPoint& point : stretch) {
                low = std::min(low, point.value);
                high = std::max(high, point.value);
            }
        }
    }
    // Each change of range would work the old lines out again.
    for (QLineSeries* old : lines_) {
        old->replace(QList<QPointF>());
    }
    scaleAxes(low, high);
    size_t used = 0;
    for (const auto& [lane, pen] : pens_) {
        for (const auto& stretch : series_[lane].stretches) {
            QList<QPointF> points;
            for (const BeatPoint& point : stretch) {
                points.emplace_back(point.row, plotted(point.value));
            }
            if (points.size() > 1) {
                line(used).setPen(pen);
                line(used++).replace(points);
            }
        }
    }
    viewport()->update();
}

void BeatChart::scaleAxes(double low, double high) {
    ticks_.clear();
    if (log_) {
        const int decades = static_cast<int>(std::log10(high));
        ticks_.push_back(0);
        for (int step = decades / 4 + 1, power = step; power <= decades; power += step) {
            ticks_.push_back(std::pow(10, power));
        }
    } else {
        const double rough = (high - low) / 4;
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        const double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : rough > unit ? 2 : 1);
        for (auto i = static_cast<int>(std::ceil(low / step)); i * step <= high; ++i) {
            ticks_.push_back(i * step);
        }
    }
    const double room = (plotted(high) - plotted(low)) * 0.07;
    values_->setRange(plotted(low) - room, plotted(high) + room);
    beats_->setRange(-0.5,
                     std::max(1.0, static_cast<double>(session_.cursor().timeline().rows.size())) - 0.5);
}

QPointF BeatChart::placeOf(const BeatPoint& point) const {
    const QRectF area = chart()->plotArea();
    const auto share = [](const QValueAxis* axis, double value) {
        return (value - axis->min()) / (axis->max() - axis->min());
    };
    return {area.left() + share(beats_, point.row) * area.width(),
            area.bottom() - share(values_, plotted(point.value)) * area.height()};
}

QPoint BeatChart::placeOf(int row) const { return mapFromScene(placeOf(BeatPoint{row, 0})); }

int BeatChart::rowAt(QPoint point) const {
    const QRectF area = chart()->plotArea();
    const auto rows = static_cast<int>(session_.cursor().timeline().rows.size());
    return std::clamp(qFloor((mapToScene(point).x() - area.left()) / std::max(1.0, area.width()) * rows), 0,
                      rows - 1);
}

void BeatChart::showValuesAt(QPoint point) {
    const Timeline& timeline = session_.cursor().timeline();
    const int row = rowAt(point);
    const auto at = static_cast<size_t>(row);
    // A double cannot hold every score, so the final one comes from the timeline.
    const bool exact = measure_ == Measure::Score && timeline.rows[at].event.is(EventType::FinalScore);
    QStringList lines{displayText(capitalised(stepOf(timeline.rows[at].event)))};
    const auto reference = series_[0].valueAt(row);
    for (size_t lane = 0; lane < series_.size(); ++lane) {
        const QString name = displayText(timeline.lanes[lane].name) + ": ";
        if (const auto value = series_[lane].valueAt(row)) {
            const bool differs =
                reference && !timeline.rows[at].cells[lane].findings.empty() && *reference != *value;
            lines << name + displayText(exact     ? cellText(timeline, at, lane)
                                        : differs ? readablePair(*reference, *value).second
                                                  : readable(*value));
        } else if (std::ranges::count(series_[lane].missing, row, &BeatPoint::row) > 0) {
            lines << name + "missing";
        }
    }
    constexpr int whileTheMouseRestsMs = 600'000;
    QToolTip::showText(viewport()->mapToGlobal(point), plainToolTip(lines.join('\n')), viewport(),
                       viewport()->rect(), whileTheMouseRestsMs);
}

void BeatChart::mouseMoveEvent(QMouseEvent* event) {
    if (session_.cursor().row() < 0 || stale_) {
        return;
    }
    if (event->buttons().testFlag(Qt::LeftButton)) {
        session_.cursor().setRow(rowAt(event->pos()));
    }
    showValuesAt(event->pos());
}

bool BeatChart::viewportEvent(QEvent* event) {
    // The scene has no tooltip of its own, and would take ours away.
    if (event->type() != QEvent::ToolTip) {
        return QChartView::viewportEvent(event);
    }
    if (session_.cursor().row() >= 0 && !stale_) {
        showValuesAt(static_cast<QHelpEvent*>(event)->pos());
    }
    return true;
}

void BeatChart::drawBackground(QPainter* painter, const QRectF& area) {
    const Colours& c = colours();
    const QRect plot = chart()->plotArea().toRect();
    const Timeline& timeline = session_.cursor().timeline();
    painter->fillRect(area.toAlignedRect(), c.base);
    if (session_.cursor().row() < 0 || stale_) {
        return;
    }
    const int beatWidth = std::clamp(plot.width() / static_cast<int>(timeline.rows.size()), 2, 24);
    for (int row = 0; row < std::ssize(timeline.rows); ++row) {
        if (divergesAt(timeline, row)) {
            painter->fillRect(placeOf(row).x() - beatWidth / 2, plot.top(), beatWidth, plot.height(),
                              c.wash(c.bad, 0.11F));
        }
    }
    painter->setFont(scaledFont(font(), 0.85));
    painter->setPen(c.quiet);
    int lastLabel = std::numeric_limits<int>::max();
    for (const double tick : ticks_) {
        const int y = qRound(placeOf(BeatPoint{0, tick}).y());
        painter->fillRect(plot.left(), y, plot.width(), 1, c.line);
        if (y + painter->fontMetrics().ascent() < lastLabel) {
            lastLabel = y;
            painter->drawText(QRect(0, y - 10, plot.left() - 4, 20), Qt::AlignRight | Qt::AlignVCenter,
                              compactNumber(tick));
        }
    }
    painter->fillRect(placeOf(session_.cursor().row()).x(), plot.top(), 1, plot.height(), c.accent);
}

void BeatChart::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    const int row = session_.cursor().row();
    if (row < 0 || stale_) {
        return;
    }
    for (const auto& [lane, pen] : pens_) {
        const double radius = 2.5 + pen.widthF() / 2;
        painter->setPen(Qt::NoPen);
        painter->setBrush(pen.color());
        for (const auto& stretch : series_[lane].stretches) {
            for (const BeatPoint& point : stretch) {
                if (point.row == row || stretch.size() == 1) {
                    painter->drawEllipse(placeOf(point), radius, radius);
                }
            }
        }
        painter->setPen(QPen(pen.color(), 2));
        for (const BeatPoint& point : series_[lane].missing) {
            for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)}) {
                painter->drawLine(placeOf(point) - arm, placeOf(point) + arm);
            }
        }
    }
}

} // namespace cascade::gui
