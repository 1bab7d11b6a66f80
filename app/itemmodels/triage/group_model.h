#pragma once

#include "app/session/triage/triage_session.h"

#include <QAbstractTableModel>

namespace cascade::gui {

/// The triage inbox: a row for each group, in rank order.
class GroupModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { Cause, Track, Hands, Evidence, State, ColumnCount };

    explicit GroupModel(const TriageSession& triage);

    /// Null for no row.
    const TriageGroup* group(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const TriageSession& triage_;
    std::shared_ptr<const TriageRun> run_;
};

} // namespace cascade::gui
