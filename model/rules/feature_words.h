#pragma once

#include "model/rules/condition.h"

#include <string>

/// The phrases that a rule's sentence is made of. Ids and paths in them are a stranger's text.
namespace cascade {

/// "heart or diamond", "face card", "last card"; or "hearts or diamonds".
std::string cardWords(const CardSet& cards, bool plural = false);
/// "a heart", "an Ace", "the last card"
std::string oneCardWords(const CardSet& cards);
/// Whether the set can only ever hold one card, or both of two.
bool isDefinite(const CardSet& cards);

/// "the hard total", "gold minus the total"
std::string subjectWords(const Quantity& quantity);
/// What follows "per": "hit", "full 5 of gold".
std::string unitWords(const Quantity& quantity);

/// "21", "16 or less", "17 to 19"
std::string boundWords(const Requirement& requirement);
/// "the total is 21", "the hand has an Ace"
std::string requirementWords(const Requirement& requirement);
std::string conditionWords(const Condition& condition);

/// For one that does not hold: "needs 21; the hand is 20".
std::string shortfallWords(const Requirement& requirement, const Viewpoint& view);

} // namespace cascade
