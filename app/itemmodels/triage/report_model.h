#pragma once

#include "app/tasks/triage/run_triage.h"

#include <QAbstractListModel>

namespace cascade::gui {

/// The reports of one group, those with a player's comment first.
class ReportModel : public QAbstractListModel {
public:
    /// What stands under the comment. A report without one shows that in its place, and nothing here.
    static constexpr int aboutRole = Qt::UserRole + 2;

    /// `group` belongs to `run`, or is null.
    void showGroup(std::shared_ptr<const TriageRun> run, const TriageGroup* group);
    const TriageCase& report(int row) const { return run_->result.cases[reports_[static_cast<size_t>(row)]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const TriageRun> run_;
    std::vector<uint32_t> reports_;
};

} // namespace cascade::gui
