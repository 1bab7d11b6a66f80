#pragma once

#include "app/tasks/balance/take_census.h"
#include "app/tasks/goldens/run_comparison.h"
#include "app/tasks/options/rules_file.h"
#include "model/features/balance/effect_card.h"

namespace cascade {

/// `ruleset`, a valid one, with these rules in it. Every other byte stays.
std::string withChanges(std::string ruleset, const RuleChanges& changes);
OrProblem<RulesetPtr> rulesetFromText(const std::string& text);
/// Its `notes`, which for a learned ruleset say how sure each value is.
std::vector<std::string> notesOf(const Ruleset& rules);

/// The open hands judged by these rules alone.
Pass underRules(Pass pass, RulesetPtr rules);

/// Each hand resolved under the pass's rules and under `other`, as by `diff --rules-b`.
RunSides sidesUnder(const CheckSettings& settings, RuleBook other);

/// The hands of the census under its rules and under `edited`, without looking for causes.
RunComparisonPtr previewChanges(Pass pass, const RunCensus& counted, RulesetPtr edited);

/// Writes `rules` with the changes to `path`. If they are from `source`, the changes go into that file's
/// present text, so that its layout and anything edited there meanwhile stay.
OrProblem<void> saveChanges(const std::string& path, const std::string& source, const std::string& rules,
                            const RuleChanges& changes);

} // namespace cascade
