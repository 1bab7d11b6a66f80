#pragma once

#include "app/widgets/shell/workbench.h"

/// What a ruleset has to say beyond its cards.
namespace cascade::gui {

void showNotes(Workbench& bench, const Ruleset& rules);
/// Those of a hand, of the run and of each effect.
void showLaws(Workbench& bench, const Ruleset& rules);
/// See `RulesDraft::news`.
void showNews(Workbench& bench, const std::vector<std::string>& news);

} // namespace cascade::gui
