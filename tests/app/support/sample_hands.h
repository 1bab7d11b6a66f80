#pragma once

#include "tests/support/hands.h"

namespace cascade::testing {

/// The worked example, healthy.
Hand namedHand(const std::string& id);
/// The worked example, whose UI shows ×10.5 on the tower's beat, row 9.
Hand laggingUiHand(const std::string& id);
/// The worked example, whose harness gives the magician +3: 111 × 9.5 × 2 × 1.5 = 3,164, which is 333 short.
/// Another suit makes it another hand with the same score.
Hand weakMagicianHand(const std::string& id, const std::string& meta = "{}", Suit kingsSuit = Suit::Diamonds);

} // namespace cascade::testing
