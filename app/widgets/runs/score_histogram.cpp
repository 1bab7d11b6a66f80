#include "app/widgets/runs/score_histogram.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/tool_tips.h"
#include "model/text/numbers.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace cascade::gui {

ScoreHistogram::ScoreHistogram() {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName("Score histogram");
    offerToolTip(
        this,
        [this](QPoint at) {
            const auto band = bandAt(at);
            return band ? describe(*band) : QString();
        },
        true);
    followTheme(this, [this] { update(); });
}

void ScoreHistogram::showRuns(const std::vector<Run>& runs) {
    ScoreDistribution all;
    for (const Run& run : runs) {
        all.add(run.scores);
    }
    bands_ = bandsOf(all);
    series_.clear();
    pointed_.reset();
    for (const Run& run : runs) {
        series_.push_back({run.name, recounted(bands_, run.scores),
                           std::max(1.0, static_cast<double>(run.scores.count()))});
    }
    double tallest = 0;
    QStringList spoken;
    for (size_t band = 0; band < bands_.size(); ++band) {
        for (const Series& series : series_) {
            tallest = std::max(tallest, series.share(band));
        }
        spoken << describe(band);
    }
    top_ = std::clamp(std::ceil(tallest * 25) / 25, 0.04, 1.0);
    setAccessibleDescription(spoken.join(". "));
    update();
}

QRect ScoreHistogram::plot() const {
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance("100%") + 12, line + 12, -14, -line - 10);
}

QRect ScoreHistogram::columnOf(size_t band) const {
    const QRect area = plot();
    const auto edge = [&](size_t at) {
        return area.left() + static_cast<int>(at * static_cast<size_t>(area.width()) / bands_.size());
    };
    return {edge(band), area.top(), edge(band + 1) - edge(band), area.height()};
}

QRect ScoreHistogram::barOf(size_t series, size_t band) const {
    const QRect column = columnOf(band);
    const int gap = column.width() > 12 ? 2 : 1;
    const int height = static_cast<int>(std::ceil(series_[series].share(band) / top_ * column.height()));
    return {column.left() + gap, column.bottom() - height, column.width() - 2 * gap, height};
}

std::optional<size_t> ScoreHistogram::bandAt(QPoint point) const {
    for (size_t band = 0; band < bands_.size(); ++band) {
        if (columnOf(band).contains(point)) {
            return band;
        }
    }
    return std::nullopt;
}

QString ScoreHistogram::describe(size_t band) const {
    QString text = "Score " + displayText(bands_[band].label());
    for (const Series& series : series_) {
        text += "\n" + (series.name.isEmpty() ? "" : series.name + ": ") +
                displayText(counted(series.bands[band].hands, "hand") + ", " + percent(series.share(band)));
    }
    return text;
}

void ScoreHistogram::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().base);
    if (bands_.empty()) {
        return;
    }
    if (pointed_) {
        painter.fillRect(columnOf(*pointed_), colours().selection);
    }
    paintScale(painter);
    for (size_t series = 0; series < series_.size(); ++series) {
        paintSeries(painter, series);
    }
    if (series_.size() == 1) {
        paintShares(painter);
    }
}

void ScoreHistogram::paintScale(QPainter& painter) const {
    const QRect area = plot();
    const int line = fontMetrics().height();
    for (int quarter = 0; quarter <= 4; quarter += area.height() < 5 * line ? 2 : 1) {
        const int y = area.bottom() - area.height() * quarter / 4;
        painter.setPen(colours().line);
        painter.drawLine(area.left(), y, area.right(), y);
        painter.setPen(colours().quiet);
        painter.drawText(QRect(0, y - line / 2, area.left() - 6, line), Qt::AlignRight,
                         QString::number(top_ * 25 * quarter, 'f', 0) + "%");
    }
    int freeFrom = 0;
    for (size_t band = 0; band < bands_.size(); ++band) {
        // A range is labelled where it starts, a single score under its middle.
        const ScoreBand& scores = bands_[band];
        const QString label = scores.high < 0 ? "<0" : compactNumber(static_cast<double>(scores.low));
        const int width = fontMetrics().horizontalAdvance(label);
        const int x = (scores.high <= 0 ? columnOf(band).center().x() : columnOf(band).left()) - width / 2;
        if (x >= freeFrom) {
            painter.drawText(QRect(x, area.bottom() + 4, width + 2, line), Qt::AlignLeft, label);
            freeFrom = x + width + 8;
        }
    }
}

/// The first run is filled and the second outlined, so that neither hides the other or needs colour.
void ScoreHistogram::paintSeries(QPainter& painter, size_t series) const {
    const QRect area = plot();
    const QColor colour = series == 0 ? colours().accent : colours().caution;
    const auto bar = [&](const QRect& shape) {
        painter.setPen(series == 0 ? QPen(Qt::NoPen)
                                   : QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(series == 0 ? QBrush(colours().wash(colour, 0.55F)) : QBrush());
        painter.drawRect(shape);
        painter.setPen(colours().text);
    };
    const int line = fontMetrics().height();
    for (size_t band = 0; band < bands_.size(); ++band) {
        if (const QRect shape = barOf(series, band); shape.height() > 0) {
            bar(shape);
        }
    }
    if (series_.size() > 1) {
        const int half = area.width() / 2;
        const int left = area.left() + static_cast<int>(series) * half;
        bar({left, 6, line - 4, line - 4});
        painter.drawText(QRect(left + line + 2, 4, half - line - 8, line), Qt::AlignLeft,
                         fontMetrics().elidedText(series_[series].name, Qt::ElideRight, half - line - 8));
    }
}

/// One tall bar makes the others too low to read, so each is labelled with its share if there is room.
void ScoreHistogram::paintShares(QPainter& painter) const {
    const int line = fontMetrics().height();
    painter.setPen(colours().text);
    for (size_t band = 0; band < bands_.size(); ++band) {
        const double share = series_[0].share(band) * 100;
        const QString label = share < 0.5 ? "<1%" : QString::number(share, 'f', 0) + "%";
        const QRect column = columnOf(band);
        if (share > 0 && fontMetrics().horizontalAdvance(label) <= column.width()) {
            painter.drawText(QRect(column.left(), barOf(0, band).top() - line - 1, column.width(), line),
                             Qt::AlignCenter, label);
        }
    }
}

void ScoreHistogram::pointAt(std::optional<size_t> band) {
    if (std::exchange(pointed_, band) != band) {
        update();
    }
}

bool ScoreHistogram::event(QEvent* event) {

    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        pointAt(hasFocus() && !bands_.empty() ? std::optional<size_t>(0) : std::nullopt);
    }
    return QWidget::event(event);
}

void ScoreHistogram::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && pointed_) {
        emit bandChosen(bands_[*pointed_]);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && !bands_.empty()) {
        const size_t from = pointed_.value_or(0);
        pointAt(key == Qt::Key_Left ? std::max<size_t>(from, 1) - 1 : std::min(from + 1, bands_.size() - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ScoreHistogram::mousePressEvent(QMouseEvent* event) {
    if (const auto band = bandAt(event->pos()); band && event->button() == Qt::LeftButton) {
        emit bandChosen(bands_[*band]);
    }
}

void ScoreHistogram::mouseMoveEvent(QMouseEvent* event) {
    pointAt(bandAt(event->pos()));
    setCursor(pointed_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ScoreHistogram::leaveEvent(QEvent*) { pointAt(std::nullopt); }

} // namespace cascade::gui
