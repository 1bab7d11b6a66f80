#include "app/itemmodels/runs/change_group_model.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/itemmodels/runs/leaning.h"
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
        emit dataChanged(index(0, 0), index(rowCount() - 1, Decisions));
    }
}

int ChangeGroupModel::rowOf(uint16_t group) const {
    const auto& order = comparison_->groupOrder;
    return static_cast<int>(std::find(order.begin(), order.end(), group) - order.begin());
}

int ChangeGroupModel::rowCount(const QModelIndex& parent) const {
    return comparison_ && !parent.isValid() ? static_cast<int>(comparison_->groupOrder.size()) : 0;
}

Decision ChangeGroupModel::decisionOn(uint16_t group) const {
    for (const Decision decision : {Decision::Accepted, Decision::Rejected, Decision::Skipped}) {
        if (review_ != nullptr &&
            review_->counts(group)[decision] == comparison_->tally.groups()[group].hands) {
            return decision;
        }
    }
    return Decision::Open;
}

QString ChangeGroupModel::text(uint16_t group, int column) const {
    const ChangeGroup& changes = comparison_->tally.groups()[group];
    switch (column) {
    case Hands: return displayText(grouped(static_cast<int64_t>(changes.hands)));
    case Title: return changeText(changes.title);
    case Shift: return displayText(changes.shift.mean());
    default:
        return review_ != nullptr ? markOf(decisionOn(group)) + displayText(review_->counts(group).text())
                                  : "";
    }
}

QVariant ChangeGroupModel::data(const QModelIndex& index, int role) const {
    const uint16_t group = groupAt(index.row());
    const ChangeGroup& changes = comparison_->tally.groups()[group];
    const double shift = (changes.shift.sumB.value() - changes.shift.sumA.value()) /
                         static_cast<double>(std::max<uint64_t>(changes.shift.hands, 1));
    if (role == sortRole && index.column() != Title) {
        const uint64_t open = review_ != nullptr ? review_->counts(group)[Decision::Open] : 0;
        return index.column() == Shift ? shift
                                       : static_cast<double>(index.column() == Hands ? changes.hands : open);
    }
    if (role == Qt::DisplayRole || role == sortRole) {
        return text(group, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip((text(group, Title) + "\n" + displayText(changes.shift.sentence())).trimmed());
    }
    if (role == rowLeaningRole || (role == cellLeaningRole && index.column() == Decisions)) {
        return static_cast<int>(leaningOf(decisionOn(group)));
    }
    // In a review, green and red are kept for its decisions.
    if (role == cellLeaningRole && index.column() == Shift && review_ == nullptr) {
        return static_cast<int>(leaningOf(shift));
    }
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    return {};
}

QVariant ChangeGroupModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array<const char*, ColumnCount> titles{"Hands", "What changed", "Mean change", "Review"};
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == Hands || section == Shift ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles[static_cast<size_t>(section)]
                                                                    : QVariant();
}

} // namespace cascade::gui
