#include "app/itemmodels/triage/group_model.h"

#include "app/itemmodels/tone.h"
#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

namespace cascade::gui {

GroupModel::GroupModel(const TriageSession& triage) : triage_(triage) {
    connect(&triage, &TriageSession::runChanged, this, [this] {
        if (run_ != triage_.run()) {
            beginResetModel();
            run_ = triage_.run();
            endResetModel();
        }
    });
    connect(&triage, &TriageSession::notesChanged, this, [this] {
        if (rowCount() > 0) {
            emit dataChanged(index(0, State), index(rowCount() - 1, State));
        }
    });
}

const TriageGroup* GroupModel::group(int row) const {
    return row >= 0 && row < rowCount() ? &run_->result.groups[static_cast<size_t>(row)] : nullptr;
}

int GroupModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !run_ ? 0 : static_cast<int>(run_->result.groups.size());
}

int GroupModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

QVariant GroupModel::data(const QModelIndex& index, int role) const {
    const TriageGroup* own = group(index.row());
    if (own == nullptr || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != toneRole)) {
        return {};
    }
    const BugNote note = triage_.notes().bug(*own);
    const bool returned = !returnedIn(note, *own).empty();
    const bool closed = !returned && (note.status == BugStatus::Fixed || note.status == BugStatus::Intended);
    const Tone proof = own->standing == Standing::Explained ? Tone::Plain : Tone::Echo;
    const std::array<std::pair<std::string, Tone>, ColumnCount> cells{{
        {capitalised(own->cause), closed ? Tone::Quiet : Tone::Plain},
        {std::string(nameOf(own->culprit)), Tone::Plain},
        {grouped(std::ssize(own->cases)), Tone::Plain},
        {std::string(nameOf(own->standing)), proof},
        {returned ? "returned!" : std::string(bugStatusNames[static_cast<size_t>(note.status)]),
         returned ? Tone::Cause : Tone::Plain},
    }};
    const auto& [text, tone] = cells[static_cast<size_t>(index.column())];
    if (role == toneRole) {
        return static_cast<int>(tone);
    }
    return role == Qt::DisplayRole ? displayText(text) : plainToolTip(displayText(text));
}

QVariant GroupModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array headings{"Cause", "At fault", "Hands", "Evidence", "Status"};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= ColumnCount) {
        return {};
    }
    return QString(headings[static_cast<size_t>(section)]);
}

} // namespace cascade::gui
