#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/itemmodels/tone.h"
#include "model/verdict/timeline.h"

namespace cascade::gui {

/// One row of a timeline, field by field: expected and actual for each lane, those that differ first.
class FieldModel : public FlatModel {
public:
    explicit FieldModel(QObject* parent) : FlatModel({"Field", "Expected", "Actual"}, {}, parent) {}
    enum Column : uint8_t { FieldColumn, ExpectedColumn, ActualColumn, ColumnCount };

    /// A negative `row` empties it.
    void showRow(const Timeline& timeline, int row);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    size_t rows() const override { return lines_.size(); }
    struct Line {
        std::array<std::string, ColumnCount> texts;
        Tone tone = Tone::Plain;
    };
    void addLane(const Timeline& timeline, const TimelineRow& row, size_t lane);

    std::vector<Line> lines_;
};

} // namespace cascade::gui
