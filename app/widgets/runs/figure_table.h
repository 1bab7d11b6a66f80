#pragma once

#include "model/features/runs/statistics_table.h"

#include <QTableWidget>

namespace cascade::gui {

/// A table of statistics that sorts by value, and whose rows are links.
class FigureTable : public QTableWidget {
    Q_OBJECT
public:
    FigureTable(const QString& name, const QString& spokenName);

    void fill(const StatisticsTable& table);

signals:
    /// `row` is the StatisticsTable's, however the view is sorted.
    void rowChosen(size_t row, int column);
    void menuWanted(QMenu& menu, size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    /// The widest figures, which are the intervals, give way if there is no room for all.
    void fitColumns();
    size_t currentFigure() const;

    int widestColumn_ = 1;
    int wantedWidth_ = 0;
};

} // namespace cascade::gui
