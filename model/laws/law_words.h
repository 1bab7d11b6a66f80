#pragma once

#include "model/laws/ruling.h"

/// Laws in English. Ids, paths and texts in it are a stranger's: pass it through `printable`.
namespace cascade {

/// "gains 1 after a win; a loss or a bust resets it; starts at 0"
std::string movesWords(const Law& law);
/// "gains 1 after a win"
std::string moveWords(const Law& law, const Move& move);
/// As on a card: "its counter gains 1 after a win; …", "the outcome is bust if …".
std::string sentenceOf(const Law& law);
/// Those of one owner, together.
std::string sentenceOf(std::span<const LawPtr> laws);
/// Where it says nothing, or less.
std::vector<std::string> finePrintOf(const Law& law);
std::string finePrintOf(std::span<const LawPtr> laws);

/// "the chariot's counter", "gold", "the outcome"
std::string stateName(Name owner, const Law& law);
/// "a loss or a bust"
std::string outcomeWords(EnumSet<Outcome> outcomes);
/// What was seen, for a broken one: "the chariot's counter went from 3 to 3 after a bust, not to 0".
std::string describe(const Ruling& ruling);

} // namespace cascade
