#pragma once

#include "app/itemmodels/tone.h"
#include "model/compare/timeline.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// A timeline as a table: a row for each step, and a column for each lane after the fixed ones.
class TimelineModel : public QAbstractTableModel {
public:
    enum Column : uint8_t { NumberColumn, StepColumn, SourceColumn, DoesColumn, FirstLaneColumn };

    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return timeline_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Timeline timeline_;
};

/// A sentence for each finding and hitch in the cell, causes first. Not yet `printable`.
std::vector<std::string> findingsIn(const Timeline& timeline, size_t row, size_t lane);

/// For a bug tracker. The texts of the hand stay text there too.
QString timelineMarkdown(const QString& title, const QString& verdict, const Timeline& timeline);

} // namespace cascade::gui
