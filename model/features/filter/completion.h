#pragma once

#include "model/hand/hand.h"

#include <map>
#include <set>

namespace cascade {

/// The ids and meta fields worth offering. Stays small however many hands it meets.
struct FilterVocabulary {
    std::set<std::string> sources;
    std::map<std::string, std::set<std::string>> meta;

    void learn(const Hand& hand);
    void learn(const Ruleset& rules);
};

struct FilterSuggestion {
    /// A whole word, such as "track:" or "track:ui". May hold a stranger's text.
    std::string text;
    std::string help;
};

struct FilterCompletions {
    /// The bytes of the filter that a suggestion replaces.
    size_t offset = 0;
    size_t length = 0;
    std::vector<FilterSuggestion> suggestions;
};

/// What the word before byte `cursor` could become. Those that start as typed come first.
FilterCompletions completeFilter(std::string_view text, size_t cursor,
                                 const FilterVocabulary& vocabulary = {});

} // namespace cascade
