#include "app/itemmodels/triage/report_model.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/triage/group_story.h"

namespace cascade::gui {

void ReportModel::showGroup(std::shared_ptr<const TriageRun> run, const TriageGroup* group) {
    beginResetModel();
    run_ = std::move(run);
    reports_ = group != nullptr ? reportsOf(*run_, *group) : std::vector<uint32_t>();
    endResetModel();
}

int ReportModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(reports_.size());
}

QVariant ReportModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::string_view comment = run_->commentOn(report(index.row()));
    QStringList lines{displayText(aboutReport(report(index.row())))};
    if (!comment.empty()) {
        lines.prepend("“" + displayText(QString::fromUtf8(comment).simplified().toStdString()) + "”");
    }
    switch (role) {
    case Qt::DisplayRole: return lines.front();
    case aboutRole: return lines.value(1);
    case Qt::AccessibleTextRole: return lines.join(", ");
    case Qt::ToolTipRole: return plainToolTip(lines.join('\n'));
    default: return {};
    }
}

} // namespace cascade::gui
