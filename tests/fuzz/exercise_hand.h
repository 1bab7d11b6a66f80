#pragma once

#include "model/hand/hand.h"

namespace cascade::fuzz {

/// Takes a hand that a reader gave through all that the programs do with one.
void exerciseHand(const Hand& hand);

} // namespace cascade::fuzz
