#pragma once

#include "app/session/balance/rules_draft.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

constexpr auto learningTitle = "Learning the rules";

/// Learns from the open hands in the background, into the draft.
void learnRules(Workbench& bench, RulesDraft& draft);

/// The file that saving would change; empty if the draft's rules have none yet.
std::string fileUnder(Workbench& bench, const RulesDraft& draft, const Ruleset& rules);

/// Saves `rules` with the draft's changes, and makes them the rules in use. It asks where if `ask` is set or
/// they have no file.
void saveDraft(Workbench& bench, RulesDraft& draft, const Ruleset& rules, bool ask);

} // namespace cascade::gui
