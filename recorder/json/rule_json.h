#pragma once

#include "model/rules/rule.h"

#include <string>

namespace cascade {

/// As an entry of a ruleset, on one line and as a person would write it. It reads back as the same rule.
std::string ruleJson(const Rule& rule);

} // namespace cascade
