#pragma once

#include "model/rules/rule.h"

namespace cascade {

/// "silences its right neighbour", "each heart scores 0 pips". Ids in it are a stranger's text.
std::string modifierWords(const Modifying& how);

} // namespace cascade
