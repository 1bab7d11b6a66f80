#pragma once

#include "model/verdict/verdict.h"
#include <functional>

/// These return a stranger's ids as they are. Pass the result through `printable` to show it.
namespace cascade {

/// One finding as a clause: "the Ace of spades gave 11 chips, not 1".
std::string describe(const Divergence& found, const Track& reference, const Track& subject);

using TrackSource = std::function<Track(TrackId)>;

/// The hand's verdict: who is wrong, how, and what the other tracks say.
std::string verdictSentence(const Verdict& verdict, const Hand& hand, const TrackSource& trackOf);

/// "ui", "harness, golden"
std::string blameList(Blame blame);

} // namespace cascade
