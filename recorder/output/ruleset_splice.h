#pragma once

#include "model/rules/rule.h"

/// Edits the text of a ruleset that `parseRuleset` accepts. Every other byte stays.
namespace cascade {

/// A member of the ruleset itself or, with a `section`, of that object in it.
struct RulesetMember {
    std::string_view section;
    std::string_view name;
};

/// Its JSON; empty if it is absent or null.
std::string_view memberOf(std::string_view ruleset, RulesetMember member);
/// With that member replaced or added; taken out if `json` is empty.
std::string withMember(std::string_view ruleset, RulesetMember member, std::string_view json);

/// With one effect's rule replaced or added. That effect's notes stay.
std::string withRule(std::string_view ruleset, Place place, Name id, const Rule& rule);

} // namespace cascade
