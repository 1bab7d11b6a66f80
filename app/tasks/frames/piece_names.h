#pragma once

#include "model/hand/track.h"
#include "model/rules/ruleset.h"

/// What the window's stage and a hand's web page call cards and effects. No name is `printable` yet.
namespace cascade {

/// The ruleset's name for an effect, else its id as words: "coin_purse" and "coinPurse" read "Coin Purse".
std::string shownName(Name id, const Ruleset& rules);
/// "K♦"
std::string shownName(const Card& card);
/// Who acts in an event, in a word or two: "K♦", "Coin Purse", "Score".
std::string actorName(const RecordedEvent& event, const Ruleset& rules);

/// "♦"
std::string suitSign(Suit suit);
/// "house rule", "charm"
std::string_view placeWord(Place place);

} // namespace cascade
