#pragma once

#include "model/rules/condition.h"

#include <functional>

namespace cascade {

/// Most rules need only the usual features, so those are tried first. `Narrow` also leaves out what
/// could be a modifier: house rules, flags and texts.
enum class Breadth : uint8_t { Narrow, Usual, Wide };

/// Cards for a rule to fire for: a set, perhaps narrowed by a card's own run state.
struct CardChoice {
    CardSet cards;
    Condition when;
};

/// What a search may build rules from.
struct Vocabulary {
    std::vector<Quantity> quantities;
    /// Yes-or-no features that come down to one id or text, with `ids` listing all that were seen.
    std::vector<Feature> categories;
    /// Pairs of these are tried in sums, differences and products.
    std::vector<Feature> operands;
    std::vector<CardChoice> choices;
    /// Paths to cards in the run state.
    std::vector<Name> cardPaths;
};

/// For these effects in these hands. It speaks of "this" card if the views have one.
Vocabulary vocabularyFor(std::span<const Viewpoint> views, Breadth reach);

using VocabularyFor = std::function<Vocabulary(std::span<const Viewpoint>)>;
inline Vocabulary widestVocabulary(std::span<const Viewpoint> views) {
    return vocabularyFor(views, Breadth::Wide);
}

} // namespace cascade
