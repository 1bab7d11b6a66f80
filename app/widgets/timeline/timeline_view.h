#pragma once

#include "app/itemmodels/timeline_model.h"

#include <QTableView>

namespace cascade::gui {

/// Shows any timeline, a lane to a column: what agrees is quiet and what differs is loud. A lane that agrees
/// all the way down has no column.
class TimelineView : public QTableView {
    Q_OBJECT
public:
    TimelineView();

    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return model_.timeline(); }
    /// For the lanes that have no column: "Harness = Resolver", "UI = Harness".
    QStringList agreements() const;
    /// Selects the row and scrolls to it, without `rowChosen`.
    void showRow(int row);

signals:
    /// By the user.
    void rowChosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool agreesThroughout(int column) const;
    void fitColumns();

    TimelineModel model_;
    std::vector<int> wantedWidths_;
    bool showing_ = false;
};

} // namespace cascade::gui
