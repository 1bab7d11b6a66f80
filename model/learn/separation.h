#pragma once

#include "model/rules/condition.h"

namespace cascade {

/// What one set of hands has that another lacks. `conditionWords` says it.
struct Separation {
    Condition condition;
    /// In how many of each set it holds.
    size_t these = 0;
    size_t others = 0;
    /// About how likely it is that some condition this small would do as well on hands picked at random.
    double chance = 1;
};

/// The condition that says most about which set a hand is in, for its size; with `coverAll`, among those
/// that hold for all of `these`. Nothing if none says more than it takes to state. Of large sets it
/// searches a sample, and counts the whole.
std::optional<Separation> separate(std::span<const Viewpoint> these, std::span<const Viewpoint> others,
                                   bool coverAll = false);
/// For whole hands rather than for one effect in each.
std::optional<Separation> separate(std::span<const HandSpec* const> these,
                                   std::span<const HandSpec* const> others, bool coverAll = false);

} // namespace cascade
