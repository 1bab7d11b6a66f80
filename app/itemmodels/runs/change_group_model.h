#pragma once

#include "app/tasks/goldens/run_comparison.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The groups of a comparison, the largest first.
class ChangeGroupModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : uint8_t { Hands, Title, Shift, Decisions, ColumnCount };

    static constexpr int sortRole = Qt::UserRole;

    /// Either may be null. `review` lives until the next call.
    void show(RunComparisonPtr comparison, const Review* review);
    void decisionsChanged();
    uint16_t groupAt(int row) const { return comparison_->groupOrder[static_cast<size_t>(row)]; }
    int rowOf(uint16_t group) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(uint16_t group, int column) const;
    /// What all its hands have, else `Open`.
    Decision decisionOn(uint16_t group) const;

    RunComparisonPtr comparison_;
    const Review* review_ = nullptr;
};

} // namespace cascade::gui
