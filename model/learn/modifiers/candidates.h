#pragma once

#include "model/learn/modifiers/ruled_hands.h"

namespace cascade {

/// What a modifier might be doing to cause these exceptions. The numbers in them are read off the exceptions.
std::vector<Modifying> candidatesFor(const Modifier& modifier, const RuledHands& hands,
                                     std::span<const Trying> exceptions);

} // namespace cascade
