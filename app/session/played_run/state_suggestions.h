#pragma once

#include "model/features/filter/completion.h"
#include "model/rules/ruleset.h"

namespace cascade::gui {

/// The run state worth offering in a filter, such as `state.gold>` and `chariot.counter>`. Stays small
/// however many hands it meets.
class StateSuggestions {
public:
    void learn(const HandSpec& spec, const Ruleset& rules);
    /// Those that start with `typed`, or do after their "state.".
    std::vector<FilterSuggestion> startingAs(const std::string& typed) const;

private:
    std::set<std::string> words_;
};

} // namespace cascade::gui
