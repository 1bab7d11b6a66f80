#pragma once

#include "app/itemmodels/tone.h"
#include "model/verdict/timeline.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// A timeline as a table: a row for each step, and a column for each lane after the fixed ones.
class TimelineModel : public QAbstractTableModel {
public:
    enum Column : uint8_t { NumberColumn, StepColumn, SourceColumn, DoesColumn, FirstLaneColumn };

    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return timeline_; }
    /// For a view with no room for the step's column: where the source does not tell the step, it gives that.
    void setStepAsSource(bool stepAsSource);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Timeline timeline_;
    /// Row by row, with long numbers rounded. Tooltips have them in full.
    std::vector<std::pair<QString, Tone>> cells_;
    bool stepAsSource_ = false;
};

/// For a bug tracker. The texts of the hand stay text there too.
QString timelineMarkdown(const QString& title, const QString& verdict, const Timeline& timeline);

} // namespace cascade::gui
