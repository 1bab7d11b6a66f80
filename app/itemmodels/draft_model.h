#pragma once

#include "app/itemmodels/flat_model.h"
#include "app/session/what_if/what_if.h"

namespace cascade::gui {

/// The what-if's cards and effects, a row each, edited in place. An arcanum's tick mutes it.
class DraftModel : public FlatModel {
    Q_OBJECT
public:
    enum Column : uint8_t { ItemColumn, IdColumn, ChipsColumn, MultColumn, XMultColumn, ColumnCount };

    explicit DraftModel(WhatIf& whatIf, QObject* parent = nullptr);

    DraftItem itemAt(int row) const { return items_[static_cast<size_t>(row)]; }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const QString& why);

private:
    size_t rows() const override { return items_.size(); }
    void follow();
    QString textAt(const QModelIndex& index, bool forEditing) const;

    WhatIf& whatIf_;
    Draft draft_;
    std::vector<DraftItem> items_;
};

} // namespace cascade::gui
