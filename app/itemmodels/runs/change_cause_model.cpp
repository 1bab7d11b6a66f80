#include "app/itemmodels/runs/change_cause_model.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/itemmodels/runs/leaning.h"
#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

#include <algorithm>
#include <array>

namespace cascade::gui {
namespace {

double figureOf(const ChangeCause& cause, int column) {
    const ScoreShift& shift = cause.shift;
    switch (column) {
    case ChangeCauseModel::Hands: return static_cast<double>(cause.hands);
    case ChangeCauseModel::Gains: return static_cast<double>(shift.gains);
    case ChangeCauseModel::Losses: return static_cast<double>(shift.losses);
    default:
        return (shift.sumB.value() - shift.sumA.value()) /
               static_cast<double>(std::max<uint64_t>(shift.hands, 1));
    }
}

} // namespace

void ChangeCauseModel::show(RunComparisonPtr comparison, const Decisions* decisions) {
    beginResetModel();
    comparison_ = std::move(comparison);
    decisions_ = decisions;
    endResetModel();
}

Decision ChangeCauseModel::decisionOn(const ChangeCause& cause) const {
    return decisions_ != nullptr ? decisions_->on(cause) : Decision::Open;
}

QString ChangeCauseModel::text(const ChangeCause& cause, int column) const {
    switch (column) {
    case Title: return causeText(cause);
    case Shift: return displayText(cause.shift.mean());
    case Decided: {
        const Decision decision = decisionOn(cause);
        const QString comment =
            decision == Decision::Rejected ? QString::fromStdString(decisions_->commentOn(cause)) : "";
        return decisionText(decision) +
               (comment.isEmpty() ? "" : ": " + displayText(comment.simplified().toStdString()));
    }
    default:
        return column != Hands && cause.shift.hands == 0
                   ? ""
                   : displayText(grouped(static_cast<int64_t>(figureOf(cause, column))));
    }
}

QVariant ChangeCauseModel::data(const QModelIndex& index, int role) const {
    const ChangeCause& cause = comparison_->causes[static_cast<size_t>(index.row())];
    const int column = index.column();
    if (role == sortRole && holdsFigures(column)) {
        return figureOf(cause, column);
    }
    if (role == Qt::DisplayRole || role == sortRole) {
        return text(cause, column);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(holdsFigures(column) ? displayText(cause.shift.sentence()) : text(cause, column));
    }
    if (role == rowLeaningRole || (role == cellLeaningRole && column == Decided)) {
        return static_cast<int>(leaningOf(decisionOn(cause)));
    }
    // Where there are decisions, green and red are kept for those.
    if (role == cellLeaningRole && column == Shift && decisions_ == nullptr) {
        return static_cast<int>(leaningOf(figureOf(cause, Shift)));
    }
    return role == Qt::TextAlignmentRole ? headerData(column, Qt::Horizontal, role) : QVariant();
}

} // namespace cascade::gui
