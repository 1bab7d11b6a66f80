#pragma once

#include "model/hand/hand.h"

namespace cascade {

/// Appends the `{"ruleset": …}` line that takes a reader from `current` to `wanted`, if one is needed.
void switchRuleset(std::string& out, RulesetPtr& current, const RulesetPtr& wanted);
/// Appends the hand's line, after switching to its ruleset.
void appendHandLine(std::string& out, RulesetPtr& current, const Hand& hand);

/// JSON Lines that any command reads: the hand, after its embedded ruleset if it has one.
std::string handLines(const Hand& hand);

/// The same as one record, which carries the ruleset itself.
std::string standaloneRecord(const Hand& hand);

} // namespace cascade
