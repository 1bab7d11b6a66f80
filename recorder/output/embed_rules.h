#pragma once

#include "model/profile/rule_book.h"

namespace cascade {

/// If the user gave rules for this hand, they become its embedded ones.
void embedGivenRules(Hand& hand, const RuleBook& book);

} // namespace cascade
