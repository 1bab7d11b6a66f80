#include "app/itemmodels/runs/change_group_model.h"

#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

namespace cascade::gui {

void ChangeGroupModel::show(RunComparisonPtr comparison, const Review* review) {
    beginResetModel();
    comparison_ = std::move(comparison);
    review_ = review;
    endResetModel();
}

void ChangeGroupModel::decisionsChanged() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, Decisions), index(rowCount() - 1, Decisions));
    }
}

int ChangeGroupModel::rowOf(uint16_t group) const {
    const auto& order = comparison_->groupOrder;
    return static_cast<int>(std::find(order.begin(), order.end(), group) - order.begin());
}

int ChangeGroupModel::rowCount(const QModelIndex& parent) const {
    return comparison_ && !parent.isValid() ? static_cast<int>(comparison_->groupOrder.size()) : 0;
}

std::string ChangeGroupModel::text(uint16_t group, int column) const {
    const ChangeGroup& changes = comparison_->tally.groups()[group];
    switch (column) {
    case Hands: return grouped(static_cast<int64_t>(changes.hands));
    case Title: return changes.title;
    case Shift: return changes.shift.mean();
    default: return review_ != nullptr ? review_->counts(group).text() : "";
    }
}

QVariant ChangeGroupModel::data(const QModelIndex& index, int role) const {
    const uint16_t group = groupAt(index.row());
    if (role == Qt::DisplayRole) {
        return displayText(text(group, index.column()));
    }
    if (role == Qt::ToolTipRole) {
        const std::string scores = comparison_->tally.groups()[group].shift.sentence();
        return plainToolTip(displayText(text(group, Title)) + (scores.empty() ? "" : "\n") +
                            displayText(scores));
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    return {};
}

QVariant ChangeGroupModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array<const char*, ColumnCount> titles{"Hands", "What changed", "Score a hand", "Review"};
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == Hands || section == Shift ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles[static_cast<size_t>(section)]
                                                                    : QVariant();
}

} // namespace cascade::gui
