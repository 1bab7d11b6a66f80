#pragma once

#include "model/features/balance/rule_choices.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

/// The controls that stand for the words of a rule. Each calls back only when the user has changed it.
namespace cascade::gui {

QDoubleSpinBox* numberBox(double value, bool whole, const std::function<void(double)>& changed);

QComboBox* wordsBox(const QStringList& choices, int chosen, const std::function<void(int)>& changed);

/// A button that reads `text` and opens a menu, which is filled each time.
QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill);

/// A submenu for each group, with `words` for each quantity.
void offerQuantities(QMenu& menu, const std::vector<QuantityGroup>& groups,
                     const std::function<std::string(const Quantity&)>& words,
                     const std::function<void(const Quantity&)>& chosen);

/// Suits, ranks, position and sticker, to tick.
void offerCards(QMenu& menu, const CardSet& cards, const std::function<void(const CardSet&)>& chosen);

} // namespace cascade::gui
