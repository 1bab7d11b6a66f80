#include "app/widgets/runs/score_histogram.h"

#include "app/session/hands/display_text.h"
#include "app/widgets/look/theme.h"
#include "model/text/numbers.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace cascade::gui {

QString shortScore(double score) {
    constexpr std::array suffixes{"", "K", "M", "B", "T"};
    for (const char* suffix : suffixes) {
        if (std::abs(score) < 1000) {
            return QString::number(score, 'g', 3) + suffix;
        }
        score /= 1000;
    }
    return QString::number(score * 1e15, 'g', 1);
}

ScoreHistogram::ScoreHistogram() {
    setMouseTracking(true);
    setAccessibleName("Score histogram");
    followTheme(this, [this] { update(); });
}

void ScoreHistogram::showRuns(const std::vector<Run>& runs) {
    ScoreDistribution all;
    for (const Run& run : runs) {
        all.add(run.scores);
    }
    bands_ = bandsOf(all);
    series_.clear();
    for (const Run& run : runs) {
        series_.push_back({run.name, recounted(bands_, run.scores),
                           std::max(1.0, static_cast<double>(run.scores.count()))});
    }
    double tallest = 0;
    QStringList spoken;
    for (size_t band = 0; band < bands_.size(); ++band) {
        for (const Series& series : series_) {
            tallest = std::max(tallest, bands_[band].high == 0 && bands_.size() > 1 ? 0 : series.share(band));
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
    paintScale(painter);
    for (size_t series = 0; series < series_.size(); ++series) {
        paintSeries(painter, series);
    }
}

void ScoreHistogram::paintScale(QPainter& painter) const {
    const QRect area = plot();
    const int line = fontMetrics().height();
    for (int quarter = 0; quarter <= 4; ++quarter) {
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
        const QString label = scores.high < 0 ? "<0" : shortScore(static_cast<double>(scores.low));
        const int width = fontMetrics().horizontalAdvance(label);
        const int x = (scores.high <= 0 ? columnOf(band).center().x() : columnOf(band).left()) - width / 2;
        if (x >= freeFrom) {
            painter.drawText(QRect(x, area.bottom() + 4, width + 2, line), Qt::AlignLeft, label);
            freeFrom = x + width + 6;
        }
    }
}

/// The first run is filled and the second outlined, so that neither hides the other or needs colour.
void ScoreHistogram::paintSeries(QPainter& painter, size_t series) const {
    const QRect area = plot();
    const QColor colour = colours().series(series);
    const auto bar = [&](const QRect& shape) {
        painter.setPen(series == 0 ? QPen(Qt::NoPen)
                                   : QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(series == 0 ? QBrush(colours().wash(colour, 0.55F)) : QBrush());
        painter.drawRect(shape);
        painter.setPen(colours().text);
    };
    const int line = fontMetrics().height();
    for (size_t band = 0; band < bands_.size(); ++band) {
        const double share = series_[series].share(band);
        const int height = static_cast<int>(std::ceil(std::min(share / top_, 1.0) * area.height()));
        const QRect column = columnOf(band).adjusted(2, 0, -2, 0);
        if (height > 0) {
            bar({column.left(), area.bottom() - height, column.width(), height});
        }
        if (share > top_) {
            // Beside the bar, which is cut off and may be too narrow for it.
            const QString run = series_.size() == 1 ? "" : (series == 0 ? "A " : "B ");
            painter.drawText(column.right() + 6, area.top() + static_cast<int>(series + 1) * line,
                             "↑ " + run + QString::number(share * 100, 'f', 0) + "%");
        }
    }
    if (series_.size() > 1) {
        const int half = area.width() / 2;
        const int left = area.left() + static_cast<int>(series) * half;
        bar({left, 6, line - 4, line - 4});
        painter.drawText(QRect(left + line + 2, 4, half - line - 8, line), Qt::AlignLeft,
                         fontMetrics().elidedText(series_[series].name, Qt::ElideMiddle, half - line - 8));
    }
}

void ScoreHistogram::mousePressEvent(QMouseEvent* event) {
    if (const auto band = bandAt(event->pos())) {
        emit bandChosen(bands_[*band]);
    }
}

void ScoreHistogram::mouseMoveEvent(QMouseEvent* event) {
    const auto band = bandAt(event->pos());
    QToolTip::showText(event->globalPosition().toPoint(), band ? plainToolTip(describe(*band)) : QString(),
                       this);
}

} // namespace cascade::gui
