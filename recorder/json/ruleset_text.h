#pragma once

#include "model/rules/ruleset.h"
#include "recorder/files/problem.h"

namespace cascade {

/// Reads a ruleset, bare or wrapped as `{"ruleset": …}`. `place` names it in problems.
OrProblem<Ruleset> parseRuleset(std::string_view text, const std::string& place,
                                std::vector<Problem>& warnings);

/// A quick test that rules out nearly every hand.
bool couldEmbedRuleset(std::string_view record);

/// If `record` is `{"ruleset": …}`: the ruleset for the hands that follow, or null to end one.
/// An unreadable one comes back with its `defect` set, and a Problem is added.
std::optional<RulesetPtr> parseEmbeddedRuleset(std::string_view record, const std::string& place,
                                               std::vector<Problem>& problems);

/// What follows `"ruleset":` in the record that embeds it, but for the last brace.
std::string embeddedText(const Ruleset& rules);

/// `{"ruleset":…}` on one line, as it was read. Null gives the line that ends an embedded ruleset.
std::string embeddedRulesetJson(const Ruleset* rules);

/// A ruleset written out from its members, one effect a line.
std::string rulesetJson(const Ruleset& rules, const std::vector<std::string>& notes = {});

} // namespace cascade
