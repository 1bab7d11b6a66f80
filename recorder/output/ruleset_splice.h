#pragma once

#include "model/rules/rule.h"

namespace cascade {

/// The text of a ruleset that `parseRuleset` accepts, with one effect's rule replaced or added. Every other
/// byte stays, and so do that effect's notes.
std::string withRule(std::string_view ruleset, Place place, Name id, const Rule& rule);

} // namespace cascade
