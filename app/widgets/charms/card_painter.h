#pragma once

#include "app/itemmodels/charms/effect_card_model.h"

#include <QStyledItemDelegate>

namespace cascade::gui {

/// Paints a row of the model as a card: its name, rule and assurance on the left, its bar on the right.
class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const EffectCardModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintBar(QPainter& painter, const EffectCard& card, QRect line) const;

    const EffectCardModel& model_;
};

} // namespace cascade::gui
