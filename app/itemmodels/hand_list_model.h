#pragma once

#include "app/session/session.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The listed hands. Verdicts are there at once; names and scores are read as rows come into view.
class HandListModel : public QAbstractTableModel {
public:
    enum Column : uint8_t { VerdictColumn, NameColumn, ScoreColumn, ColumnCount };
    /// The hand's Status, as an int.
    static constexpr int statusRole = Qt::UserRole;

    explicit HandListModel(Session& session, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A negative column restores the order of the files.
    void sort(int column, Qt::SortOrder order) override;

private:
    Session& session_;
};

} // namespace cascade::gui
