#pragma once

#include "model/rules/rule.h"

#include <string>

/// Rules from their JSON. These throw on bad input, which fails the test.
namespace cascade::testing {

Ruleset rulesetFrom(std::string_view json);
/// One arcanum's entry.
Rule ruleFrom(std::string_view json);
/// "FIELD: CAUSE" for a ruleset that cannot be read, else nothing.
std::string rulesetFault(std::string_view json);

} // namespace cascade::testing
