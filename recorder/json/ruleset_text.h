#pragma once

#include "model/rules/ruleset.h"
#include "recorder/files/problem.h"

namespace cascade {

/// Reads a ruleset, bare or wrapped as `{"ruleset": …}`. `place` names it in problems. Its looks have no
/// pictures.
OrProblem<Ruleset> parseRuleset(std::string_view text, const std::string& place,
                                std::vector<Problem>& warnings);
/// The same for the text of a file that the user chose, whose pictures are found from its folder.
OrProblem<Ruleset> parseChosenRuleset(std::string_view text, const std::string& path,
                                      std::vector<Problem>& warnings);

/// A quick test that rules out nearly every hand.
bool couldEmbedRuleset(std::string_view record);

/// If `record` is `{"ruleset": …}`: the ruleset for the hands that follow, or null to end one.
/// An unreadable one comes back with its `defect` set, and a Problem is added.
std::optional<RulesetPtr> parseEmbeddedRuleset(std::string_view record, const std::string& place,
                                               std::vector<Problem>& problems);

/// Its JSON for a record to hold, which names no picture.
std::string embeddableJson(const Ruleset& rules);

/// What follows `"ruleset":` in the record that embeds it, but for the last brace.
std::string embeddedText(const Ruleset& rules);

/// `{"ruleset":…}` on one line, as it was read. Null gives the line that ends an embedded ruleset.
std::string embeddedRulesetJson(const Ruleset* rules);

/// A ruleset written out from its members, one effect a line.
std::string rulesetJson(const Ruleset& rules, const std::vector<std::string>& notes = {});

} // namespace cascade
