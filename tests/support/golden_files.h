#pragma once

#include "tests/support/workspace.h"

namespace cascade::testing {

/// A ruleset in which the magician gives this mult. A `stand` gives +10 chips and +2 mult.
std::string magicianRules(int mult);

/// A line for a win with a King and a 9, so 29 chips, holding the magician or nothing.
/// Its golden is by `magicianRules(approvedMult)`; it has none for 0.
std::string goldenLine(const std::string& id, bool holdsMagician, int approvedMult);

} // namespace cascade::testing
