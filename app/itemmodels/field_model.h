#pragma once

#include "app/itemmodels/tone.h"
#include "model/verdict/timeline.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// One row of a timeline, field by field: expected and actual for each lane, those that differ first.
class FieldModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;
    enum Column : uint8_t { FieldColumn, ExpectedColumn, ActualColumn, ColumnCount };

    /// A negative `row` empties it.
    void showRow(const Timeline& timeline, int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Line {
        std::array<std::string, ColumnCount> texts;
        Tone tone = Tone::Plain;
    };
    void addLane(const Timeline& timeline, const TimelineRow& row, size_t lane);

    std::vector<Line> lines_;
};

} // namespace cascade::gui
