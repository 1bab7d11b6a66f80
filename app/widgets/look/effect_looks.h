#pragma once

#include "model/profile/rule_book.h"

#include <QPixmap>
#include <QString>

#include <map>
#include <vector>

/// How the stage names, colours and pictures an effect. All names are plain text.
namespace cascade::gui {

/// The ruleset's name for it, else its id as words: "coin_purse" and "coinPurse" read "Coin Purse".
QString effectName(Name id, ChosenRules chosen);
/// "K♦"
QString cardName(const Card& card);
/// Who acts in an event, in a word or two: "K♦", "Coin Purse", "Score".
QString actorName(const RecordedEvent& event, ChosenRules chosen);

/// Null unless a ruleset that the user chose names a picture, and that can be read.
QPixmap effectPicture(Name id, ChosenRules chosen);

/// A hue in degrees for each id. An id keeps its hue from hand to hand, unless another of these has taken it.
std::map<Name, int> huesOf(std::vector<Name> ids);

} // namespace cascade::gui
