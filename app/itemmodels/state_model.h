#pragma once

#include "app/session/what_if/draft_state.h"
#include "app/session/what_if/what_if.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The current hand's run state, a row for each value. Editing one starts a what-if.
class StateModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : uint8_t { NameColumn, ValueColumn, ColumnCount };

    explicit StateModel(WhatIf& whatIf, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Empty after an edit that was taken.
    void refused(const QString& why);

private:
    void follow();

    WhatIf& whatIf_;
    std::vector<StateLeaf> leaves_;
};

} // namespace cascade::gui
