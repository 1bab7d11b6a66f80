#pragma once

#include "model/features/runs/score_distribution.h"

#include <QWidget>

namespace cascade::gui {

/// The share of hands in each band of scores, for one run or for two, overlaid.
class ScoreHistogram : public QWidget {
    Q_OBJECT
public:
    struct Run {
        QString name;
        const ScoreDistribution& scores;
    };

    ScoreHistogram();
    void showRuns(const std::vector<Run>& runs);
    const std::vector<ScoreBand>& bands() const { return bands_; }
    QRect columnOf(size_t band) const;
    QRect barOf(size_t series, size_t band) const;
    QSize minimumSizeHint() const override { return {200, 96}; }

signals:
    void bandChosen(const cascade::ScoreBand& band);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Series {
        QString name;
        std::vector<ScoreBand> bands;
        double hands = 1;

        double share(size_t band) const { return static_cast<double>(bands[band].hands) / hands; }
    };
    QRect plot() const;
    std::optional<size_t> bandAt(QPoint point) const;
    QString describe(size_t band) const;
    void paintScale(QPainter& painter) const;
    void paintSeries(QPainter& painter, size_t series) const;
    void paintShares(QPainter& painter) const;
    void pointAt(std::optional<size_t> band);

    std::vector<ScoreBand> bands_;
    std::vector<Series> series_;
    /// The share at the top of the plot.
    double top_ = 1;
    /// Under the pointer, or reached by the arrow keys.
    std::optional<size_t> pointed_;
};

} // namespace cascade::gui
