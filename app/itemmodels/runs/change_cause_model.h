#pragma once

#include "app/session/changes/decisions.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The causes of a comparison, a row each and in its order.
class ChangeCauseModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : uint8_t { Title, Hands, Gains, Losses, Shift, Decided, ColumnCount };

    static constexpr int sortRole = Qt::UserRole;

    /// Either may be null. `decisions` lives until the next call.
    void show(RunComparisonPtr comparison, const Decisions* decisions);
    void decisionsChanged();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const ChangeCause& cause, int column) const;
    Decision decisionOn(const ChangeCause& cause) const;

    RunComparisonPtr comparison_;
    const Decisions* decisions_ = nullptr;
};

} // namespace cascade::gui
