#pragma once

#include "app/session/played_run/current_run.h"
#include "app/session/session.h"
#include "app/widgets/run_strip/counter_chart.h"

#include <QAbstractScrollArea>

namespace cascade::gui {

/// The hands of the current run side by side, over the chart of one counter. A click or a key goes to a hand.
class RunStrip : public QAbstractScrollArea {
public:
    explicit RunStrip(Session& session);

    /// Follows the current run. `charted` names a counter, or is empty for no chart.
    void showRun(const std::string& charted);
    /// The middle of a hand's cell, in the viewport.
    QPoint placeOf(size_t position) const;
    /// Goes this many hands along the run, or as far as there are any.
    void stepBy(ptrdiff_t hands);

protected:
    bool event(QEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitColumns();
    void bringHandIntoView();
    int chartHeight() const;
    /// How many hands a key goes along; 0 for any other key.
    ptrdiff_t stepFor(const QKeyEvent& key) const;
    QString wordsAbout(const StripLayout::Column& column) const;

    Session& session_;
    std::shared_ptr<const PlayedRun> run_;
    size_t position_ = 0;
    std::string charted_;
    StripLayout layout_;
    CounterChart chart_;
};

} // namespace cascade::gui
