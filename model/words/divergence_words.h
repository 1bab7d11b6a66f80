#pragma once

#include "model/compare/comparison.h"

/// All that is ever said of one divergence, at three lengths. A stranger's ids come back as they are, so pass
/// the result through `printable` to show it.
namespace cascade {

/// A clause: "the Ace of spades gave 11 chips, not 1".
std::string describe(const Divergence& found, const Track& reference, const Track& subject);

/// What many hands' divergences share: "the chips added by one pips event". `type` may be empty.
std::string topicOf(DivergenceKind kind, Field field, Name type);

/// For a timeline: the event's `totals`, unless those are right and something else is not.
std::string inACell(const Divergence& found, const std::string& totals);

/// "349 ms"
std::string millisecondsText(double ms);

} // namespace cascade
