#include "app/itemmodels/state_model.h"

#include "app/session/hands/display_text.h"

namespace cascade::gui {

StateModel::StateModel(WhatIf& whatIf, const CurrentRun& run, QObject* parent)
    : FlatModel({"Run state", "Value", "Law"}, {}, parent), whatIf_(whatIf), run_(run) {
    connect(&run, &CurrentRun::changed, this, &StateModel::follow);
    connect(&whatIf, &WhatIf::changed, this, &StateModel::follow);
    follow();
}

void StateModel::addStep(const PlayedHand& hand, std::vector<Row>& rows) {
    // Two copies of a charm have the same labels, in the same order here and there.
    std::multimap<std::string, size_t> unmatched;
    for (size_t row = 0; row < rows.size(); ++row) {
        unmatched.emplace(rows[row].leaf.label, row);
    }
    for (const Counter& counter : hand.counters) {
        const auto [match, end] = unmatched.equal_range(counter.label);
        Row* row = nullptr;
        if (counter.label.empty() && (counter.law || counter.changed())) {
            row = &rows.emplace_back(Row{{.label = counter.name, .text = readable(counter.value)}});
        } else if (!counter.label.empty() && match != end) {
            row = &rows[match->second];
            unmatched.erase(match);
        } else {
            continue;
        }
        row->hasLaw = counter.law != nullptr;
        if (!counter.label.empty() && row->leaf.text != counter.text) {
            row->law = "what if";
            row->tone = Tone::Supposed;
            continue;
        }
        row->tone =
            counter.broken() ? Tone::Cause : (isGiven(counter.expected()) ? Tone::Plain : Tone::Quiet);
        row->change = counter.changed() ? changeWords(counter) : "";
        row->law = lawWords(counter);
    }
    std::ranges::stable_sort(rows, {},
                             [](const Row& row) { return std::pair(row.tone != Tone::Cause, !row.hasLaw); });
}

void StateModel::follow() {
    std::vector<Row> rows =
        mapped(stateLeavesOf(whatIf_.draft().spec), [](const StateLeaf& leaf) { return Row{leaf}; });
    if (const PlayedHand* hand = run_.hand()) {
        addStep(*hand, rows);
    }
    if (rows.size() != rows_.size()) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (rows != rows_) {
        rows_ = std::move(rows);
        refreshCells();
    }
}

Qt::ItemFlags StateModel::flags(const QModelIndex& index) const {
    const bool editable =
        index.column() == ValueColumn && !rows_[static_cast<size_t>(index.row())].leaf.path.empty();
    return FlatModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

QVariant StateModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[static_cast<size_t>(index.row())];
    if (role == toneRole) {
        return static_cast<int>(index.column() == LawColumn || row.tone == Tone::Cause ? row.tone
                                                                                       : Tone::Plain);
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole) {
        return {};
    }
    const bool showsChange = role != Qt::EditRole && !row.change.empty();
    const std::array cells{&row.leaf.label, showsChange ? &row.change : &row.leaf.text, &row.law};
    const QString text = displayText(cells[static_cast<size_t>(index.column())]->substr(0, 1000));
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

bool StateModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    const Edited edited =
        whatIf_.edit([&, leaf = rows_[static_cast<size_t>(index.row())].leaf](Draft& draft) {
            return setState(draft, leaf, value.toString().trimmed().toStdString());
        });
    emit refused(edited ? QString() : displayText(edited.error()));
    return edited.has_value();
}

} // namespace cascade::gui
