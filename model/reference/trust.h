#pragma once

#include "model/reference/read_back.h"

namespace cascade {

/// Fills `into` with the `known` firings, and with those `read` from a track for the effects that are
/// unknown, all in the order that the documentation fixes. False if the amounts of one were not told.
bool takeOnTrust(const HandSpec& spec, const Contributions& known, const std::vector<ReadFiring>& read,
                 Contributions& into);

/// A rule's doubles may be a last bit off the game's, which can tip a score that ends in a half.
bool nearlySame(const Amounts& a, const Amounts& b);

/// A game may work the archetype out from the cards, whatever the spec says. This is the one that it named,
/// if that is another. Its amounts are on trust.
std::optional<Effect> otherArchetype(const HandSpec& spec, const Track& answer);
void adoptArchetype(HandSpec& spec, const Track& answer);

} // namespace cascade
