#include "app/itemmodels/state_model.h"

#include "app/session/hands/display_text.h"

namespace cascade::gui {

StateModel::StateModel(WhatIf& whatIf, QObject* parent) : QAbstractTableModel(parent), whatIf_(whatIf) {
    connect(&whatIf, &WhatIf::changed, this, &StateModel::follow);
    follow();
}

void StateModel::follow() {
    std::vector<StateLeaf> leaves = stateLeavesOf(whatIf_.draft().spec);
    if (leaves.size() != leaves_.size()) {
        beginResetModel();
        leaves_ = std::move(leaves);
        endResetModel();
    } else if (leaves != leaves_) {
        leaves_ = std::move(leaves);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int StateModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(leaves_.size());
}

int StateModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

Qt::ItemFlags StateModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == ValueColumn);
}

QVariant StateModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const StateLeaf& leaf = leaves_[static_cast<size_t>(index.row())];
    const QString text = displayText((index.column() == NameColumn ? leaf.label : leaf.text).substr(0, 1000));
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

bool StateModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    const Edited edited = whatIf_.edit([&, leaf = leaves_[static_cast<size_t>(index.row())]](Draft& draft) {
        return setState(draft, leaf, value.toString().trimmed().toStdString());
    });
    emit refused(edited ? QString() : displayText(edited.error()));
    return edited.has_value();
}

QVariant StateModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == NameColumn ? "Run state" : "Value";
}

} // namespace cascade::gui
