#pragma once

#include "model/learn/effects/vocabulary.h"
#include "model/rules/condition.h"

namespace cascade {

/// What one set of hands has that another lacks. `conditionWords` says it.
struct Separation {
    Condition condition;
    /// In how many of each set it holds.
    size_t these = 0;
    size_t others = 0;
};

/// Of the conditions that hold for all of `these`, the one that best tells them from the others, for its
/// size. Nothing if none says more than it takes to state. Of large sets it searches a sample, and counts
/// the whole.
std::optional<Separation> separate(std::span<const Viewpoint> these, std::span<const Viewpoint> others,
                                   const VocabularyFor& words = widestVocabulary);

} // namespace cascade
