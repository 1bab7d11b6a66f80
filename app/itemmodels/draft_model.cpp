#include "app/itemmodels/draft_model.h"

#include "app/session/hands/display_text.h"
#include "app/tasks/frames/piece_names.h"
#include "model/rules/rule_words.h"

#include <QLocale>

namespace cascade::gui {
namespace {

Part partIn(const QModelIndex& index) { return static_cast<Part>(index.column() - DraftModel::ChipsColumn); }

} // namespace

DraftModel::DraftModel(WhatIf& whatIf, QObject* parent)
    : FlatModel({"Card", "Effect", "Chips", "Mult", "×Mult"}, {}, parent), whatIf_(whatIf) {
    connect(&whatIf, &WhatIf::changed, this, &DraftModel::follow);
    follow();
}

void DraftModel::follow() {
    std::vector<DraftItem> items = itemsOf(whatIf_.draft().spec);
    if (items != items_) {
        beginResetModel();
        draft_ = whatIf_.draft();
        items_ = std::move(items);
        endResetModel();
    } else {
        draft_ = whatIf_.draft();
        refreshCells();
    }
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const DraftItem item = itemAt(index.row());
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == ItemColumn && item.place == Place::Arcanum);
    flags.setFlag(Qt::ItemIsEditable,
                  index.column() == ItemColumn
                      ? item.place == Place::Sticker
                      : index.column() == IdColumn || (effectOf(draft_.spec, item) != nullptr &&
                                                       usableParts(item.place).has(partIn(index))));
    return flags;
}

QString DraftModel::textAt(const QModelIndex& index, bool forEditing) const {
    const DraftItem item = itemAt(index.row());
    if (index.column() == ItemColumn) {
        return displayText(item.place == Place::Sticker ? nameOf(draft_.spec.cards[item.slot]).text()
                                                        : placeWord(item.place));
    }
    const Effect* effect = effectOf(draft_.spec, item);
    if (effect != nullptr && index.column() == IdColumn && item.place == Place::Archetype && !forEditing) {
        // Other cards may make another one, by the law or by the game's resolver.
        const auto scored =
            whatIf_.subjectLane() > 0 ? whatIf_.subject()->evaluation.spec().archetype : std::nullopt;
        if (scored && scored->id != effect->id) {
            return "→ " + displayText(scored->id.text());
        }
    }
    if (effect == nullptr || index.column() == IdColumn) {
        return displayText(effect != nullptr ? effect->id.text() : "");
    }
    if (effect->written.empty()) {
        const auto rule = ruleOf(whatIf_.catalogue().rules, item.place, effect->id);
        const bool first = index.column() == (item.place == Place::HouseRule ? XMultColumn : ChipsColumn);
        return !first || forEditing ? "" : (rule && !rule->alwaysRecorded() ? "rule" : "game’s");
    }
    const Amounts& amounts = effect->amounts;
    const double value = std::array{static_cast<double>(amounts.chips), amounts.mult,
                                    amounts.xMult}[static_cast<size_t>(partIn(index))];
    const bool multiplies = index.column() == XMultColumn;
    QString number = index.column() == ChipsColumn
                         ? QString::number(amounts.chips)
                         : QString::number(value, 'g', QLocale::FloatingPointShortest);
    if (forEditing) {
        return number;
    }
    return value == (multiplies ? 1 : 0) ? QString() : (multiplies ? "×" : value > 0 ? "+" : "") + number;
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return static_cast<int>(draft_.muted[itemAt(index.row()).slot] ? Qt::Unchecked : Qt::Checked);
    }
    const DraftItem item = itemAt(index.row());
    const Effect* effect = effectOf(draft_.spec, item);
    if (role == Qt::ToolTipRole && index.column() != ItemColumn && effect != nullptr &&
        effect->written.empty()) {
        const auto rule = ruleOf(whatIf_.catalogue().rules, item.place, effect->id);
        return plainToolTip(displayText(rule ? sentenceOf(*rule) : "as the game has it") +
                            "\nA number typed here takes its place.");
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(flags(index).testFlag(Qt::ItemIsUserCheckable) ? "Untick to mute"
                                                                           : textAt(index, false));
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? textAt(index, role == Qt::EditRole) : QVariant();
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable)) {
        return false;
    }
    const DraftItem item = itemAt(index.row());
    // An editor that is only opened and closed must not turn a rule into a number.
    if (role == Qt::EditRole && value == textAt(index, true)) {
        return false;
    }
    const std::string text = value.toString().trimmed().toStdString();
    const Edited edited = whatIf_.edit([&](Draft& draft) -> Edited {
        if (role == Qt::CheckStateRole) {
            draft.muted[item.slot] = value.toInt() == Qt::Unchecked;
            return {};
        }
        return index.column() == ItemColumn ? setCard(draft, item.slot, text)
               : index.column() == IdColumn ? setEffectId(draft, item, text, whatIf_.catalogue())
                                            : setAmount(draft, item, partIn(index), text);
    });
    if (!edited) {
        emit refused(displayText(edited.error()));
    }
    return edited.has_value();
}

} // namespace cascade::gui
