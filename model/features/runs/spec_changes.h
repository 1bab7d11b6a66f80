#pragma once

#include "model/scoring/hand_spec.h"

namespace cascade {

/// Each way in which two versions of a spec differ, in the same words for every hand that it touches. A
/// number that both leave to their rulesets is no part of either. Not yet `printable`.
std::vector<std::string> specChanges(const HandSpec& a, const HandSpec& b);

} // namespace cascade
