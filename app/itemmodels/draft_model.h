#pragma once

#include "app/session/what_if/what_if.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The what-if's cards and effects, a row each, edited in place. An arcanum's tick mutes it.
class DraftModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : uint8_t { ItemColumn, IdColumn, ChipsColumn, MultColumn, XMultColumn, ColumnCount };

    explicit DraftModel(WhatIf& whatIf, QObject* parent = nullptr);

    DraftItem itemAt(int row) const { return items_[static_cast<size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void refused(const QString& why);

private:
    void follow();
    QString textAt(const QModelIndex& index, bool forEditing) const;

    WhatIf& whatIf_;
    Draft draft_;
    std::vector<DraftItem> items_;
};

} // namespace cascade::gui
