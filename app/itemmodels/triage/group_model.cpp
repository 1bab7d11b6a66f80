#include "app/itemmodels/triage/group_model.h"

#include "app/itemmodels/tone.h"
#include "app/session/hands/display_text.h"
#include "app/tasks/triage/group_story.h"
#include "model/text/numbers.h"

namespace cascade::gui {
namespace {

struct GroupCell {
    QString text;
    /// What it sorts by, if not by its text.
    QVariant order;
    Tone tone = Tone::Plain;
};

GroupCell groupCell(const TriageGroup& group, GroupState state, int column) {
    switch (column) {
    case GroupModel::Cause:
        return {displayText(capitalised(group.cause)), {}, isOpen(state) ? Tone::Plain : Tone::Quiet};
    case GroupModel::Track: return {displayText(atFault(group)), {}, Tone::Quiet};
    case GroupModel::Hands:
        return {displayText(grouped(std::ssize(group.cases))), static_cast<qulonglong>(group.cases.size())};
    case GroupModel::Points: {
        const double moved = group.pointsLost + group.pointsGained;
        return {displayText(pointsInBrief(group)), moved, moved > 0 ? Tone::Plain : Tone::Quiet};
    }
    case GroupModel::Evidence:
        return {displayText(nameOf(group.standing)), static_cast<int>(group.standing),
                group.standing == Standing::Explained ? Tone::Quiet : Tone::Echo};
    default: return {stateName(state), state == GroupState::Returned ? -1 : static_cast<int>(state)};
    }
}

} // namespace

GroupState stateOf(const TriageGroup& group, const TriageNotes& notes) {
    const BugNote note = notes.bug(group);
    return !hasRegressed(note, group) ? static_cast<GroupState>(note.status) : GroupState::Returned;
}

QString stateName(GroupState state) {
    return state == GroupState::Returned ? "regressed"
                                         : displayText(bugStatusNames[static_cast<size_t>(state)]);
}

GroupModel::GroupModel(const TriageSession& triage)
    : FlatModel({"Cause", "At fault", "Hands", "Points", "Evidence", "Status"}, {Hands, Points}),
      triage_(triage) {
    connect(&triage, &TriageSession::runChanged, this, [this] {
        if (run_ != triage_.run()) {
            beginResetModel();
            run_ = triage_.run();
            readStates();
            endResetModel();
        }
    });
    connect(&triage, &TriageSession::notesChanged, this, [this] {
        readStates();
        refreshCells();
    });
}

void GroupModel::readStates() {
    states_.clear();
    for (int row = 0; row < rowCount(); ++row) {
        states_.push_back(stateOf(*group(row), triage_.notes()));
    }
}

const TriageGroup* GroupModel::group(int row) const {
    return row >= 0 && row < rowCount() ? &run_->result.groups[static_cast<size_t>(row)] : nullptr;
}

QVariant GroupModel::data(const QModelIndex& index, int role) const {
    const TriageGroup* own = group(index.row());
    if (own == nullptr) {
        return {};
    }
    const GroupState state = states_[static_cast<size_t>(index.row())];
    const auto cell = [&] { return groupCell(*own, state, index.column()); };
    switch (role) {
    case Qt::DisplayRole: return cell().text;
    case Qt::ToolTipRole:
        return plainToolTip(index.column() == Points ? displayText(own->pointsText()) : cell().text);
    case toneRole: return static_cast<int>(cell().tone);
    case sortRole: return cell().order.isValid() ? cell().order : cell().text;
    case stateRole: return static_cast<int>(state);
    default: return {};
    }
}

QVariant GroupModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::InitialSortOrderRole) {
        return holdsFigures(section) ? Qt::DescendingOrder : Qt::AscendingOrder;
    }
    return role == Qt::ToolTipRole && section == Points
               ? "What the bug cost players (-) and gave them (+), in all"
               : FlatModel::headerData(section, orientation, role);
}

GroupFilter::GroupFilter(GroupModel& groups) : groups_(groups) {
    setDynamicSortFilter(false);
    setSortRole(GroupModel::sortRole);
    setSortCaseSensitivity(Qt::CaseInsensitive);
    QSortFilterProxyModel::setSourceModel(&groups);
    connect(&groups, &GroupModel::modelReset, this, [this] { sort(sortColumn(), sortOrder()); });
}

void GroupFilter::choose(Choice choice) {
    choice_ = choice;
    invalidate();
}

int GroupFilter::countOf(Choice choice) const {
    int count = 0;
    for (int row = 0; row < groups_.rowCount(); ++row) {
        count += fits(row, choice) ? 1 : 0;
    }
    return count;
}

bool GroupFilter::fits(int row, Choice choice) const {
    const auto state = static_cast<GroupState>(groups_.index(row, 0).data(GroupModel::stateRole).toInt());
    return choice == All || (choice == Open ? isOpen(state) : state == static_cast<GroupState>(choice - New));
}

} // namespace cascade::gui
