#include "app/widgets/charts/beat_chart.h"

#include "app/widgets/look/labels.h"
#include "model/text/numbers.h"

#include <QGraphicsLayout>
#include <QToolTip>

namespace cascade::gui {
namespace {

constexpr std::array measureTitles{"Chips", "Mult", "Score"};

} // namespace

BeatChart::BeatChart(Session& session, Measure measure) : session_(session), measure_(measure) {
    const QString title = measureTitles[static_cast<size_t>(measure)];
    setObjectName(title.toLower() + "-chart");
    setAccessibleName(title + " by beat");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setMinimumSize(90, 70);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, fontMetrics().height() + 2, 10, 2});
    chart()->setBackgroundRoundness(0);
    chart()->addAxis(beats_, Qt::AlignBottom);
    chart()->addAxis(values_, Qt::AlignLeft);
    beats_->hide();
    values_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    values_->setLabelsFont(scaledFont(font(), 0.85));
    values_->setLineVisible(false);
    values_->setTruncateLabels(false);
    followTheme(this, [this] {
        setBackgroundBrush(colours().base);
        chart()->setBackgroundBrush(colours().base);
        values_->setLabelsColor(colours().quiet);
        values_->setGridLineColor(colours().line);
        plot();
    });
    connect(&session.cursor(), &Cursor::timelineChanged, this, &BeatChart::plot);
    connect(&session.cursor(), &Cursor::rowChanged, viewport(), qOverload<>(&QWidget::update));
}

QColor BeatChart::ink() const {
    return std::array{colours().chips, colours().mult, colours().score}[static_cast<size_t>(measure_)];
}

QPen BeatChart::penFor(const Lane& lane, const QColor& own) {
    const Colours& c = colours();
    // Lanes that agree lie on the resolver's wide line, and all stay visible.
    if (!lane.against) {
        return {c.wash(own, 0.5F), 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
    if (!lane.id) {
        // A hypothesis lies on the very line that it explains, which has to show through.
        QColor veil = c.supposed;
        veil.setAlphaF(0.4F);
        return {veil, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
    const Qt::PenStyle dashes = lane.id == TrackId::Golden ? Qt::DotLine
                                : lane.id == TrackId::Ui   ? Qt::DashLine
                                                           : Qt::SolidLine;
    const QColor colour = lane.comparison.agrees() ? own : c.bad;
    return {colour, lane.comparison.agrees() ? 1.1 : 1.7, dashes};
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

void BeatChart::plot() {
    stale_ = !isVisible();
    if (stale_) {
        return;
    }
    const Timeline& timeline = session_.cursor().timeline();
    while (lines_.size() < timeline.lanes.size()) {
        QLineSeries* line = lines_.emplace_back(new QLineSeries);
        chart()->addSeries(line);
        line->attachAxis(beats_);
        line->attachAxis(values_);
    }
    points_.assign(lines_.size(), {});
    double low = 0;
    double high = 1;
    for (size_t lane = 0; lane < lines_.size(); ++lane) {
        QList<QPointF> line;
        if (lane < timeline.lanes.size()) {
            points_[lane] = beatSeries(timeline, lane, measure_, session_.cursor().hand()->rules().animator);
            lines_[lane]->setPen(penFor(timeline.lanes[lane], ink()));
        }
        for (const BeatPoint& point : points_[lane]) {
            line.emplace_back(point.row, plotted(point.value));
            low = std::min(low, point.value);
            high = std::max(high, point.value);
        }
        lines_[lane]->replace(line);
    }
    beats_->setRange(-0.4, std::max(1.0, static_cast<double>(timeline.rows.size())) - 0.6);
    scaleAxis(low, high);
    viewport()->update();
}

void BeatChart::scaleAxis(double low, double high) {
    std::vector<double> ticks;
    if (log_) {
        const int decades = static_cast<int>(std::log10(high));
        ticks.push_back(0);
        for (int step = decades / 4 + 1, power = step; power <= decades; power += step) {
            ticks.push_back(std::pow(10, power));
        }
    } else {
        const double rough = (high - low) / 4;
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        const double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : rough > unit ? 2 : 1);
        for (auto i = static_cast<int>(std::ceil(low / step)); i * step <= high; ++i) {
            ticks.push_back(i * step);
        }
    }
    const double room = (plotted(high) - plotted(low)) * 0.07;
    for (const QString& label : values_->categoriesLabels()) {
        values_->remove(label);
    }
    values_->setStartValue(plotted(low) - room);
    for (const double tick : ticks) {
        values_->append(compactNumber(tick), plotted(tick));
    }
    values_->setRange(plotted(low) - room, plotted(high) + room);
}

QPoint BeatChart::placeOf(int row) const { return mapFromScene(chart()->mapToPosition(QPointF(row, 0))); }

QString BeatChart::valuesAt(int row) const {
    const Timeline& timeline = session_.cursor().timeline();
    QStringList lines;
    for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
        for (const BeatPoint& point : points_[lane]) {
            if (point.row == row) {
                // A double cannot hold every score, so the final one comes from the timeline.
                const bool exact = measure_ == Measure::Score &&
                                   timeline.rows[static_cast<size_t>(row)].event.is(EventType::FinalScore);
                lines << displayText(
                    timeline.lanes[lane].name + ": " +
                    (exact ? cellText(timeline, static_cast<size_t>(row), lane) : readable(point.value)));
            }
        }
    }
    return lines.join('\n');
}

void BeatChart::mouseMoveEvent(QMouseEvent* event) {
    const auto rows = static_cast<int>(session_.cursor().timeline().rows.size());
    if (rows == 0 || lines_.empty()) {
        return;
    }
    const int row = std::clamp(qRound(chart()->mapToValue(mapToScene(event->pos())).x()), 0, rows - 1);
    if (event->buttons().testFlag(Qt::LeftButton)) {
        session_.cursor().setRow(row);
    }
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(valuesAt(row)), this);
}

void BeatChart::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    const QRectF plotArea = chart()->plotArea();
    const Timeline& timeline = session_.cursor().timeline();
    const int row = session_.cursor().row();
    painter->setFont(scaledFont(font(), 1, true));
    painter->setPen(ink());
    painter->drawText(QPointF(plotArea.left(), plotArea.top() - 3),
                      measureTitles[static_cast<size_t>(measure_)]);
    if (row < 0 || stale_) {
        return;
    }
    painter->setPen(QPen(colours().accent, 1));
    painter->drawLine(QLineF(placeOf(row).x(), plotArea.top(), placeOf(row).x(), plotArea.bottom()));
    for (size_t lane = timeline.lanes.size(); lane-- > 0;) {
        painter->setPen(QPen(colours().base, 1));
        painter->setBrush(lane == 0 ? ink() : penFor(timeline.lanes[lane], ink()).color());
        for (const BeatPoint& point : points_[lane]) {
            if (point.row == row || points_[lane].size() == 1) {
                painter->drawEllipse(chart()->mapToPosition(QPointF(point.row, plotted(point.value))), 4, 4);
            }
        }
    }
}

} // namespace cascade::gui
