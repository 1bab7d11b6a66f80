#pragma once

#include "model/learn/effects/feature_grid.h"

namespace cascade {

enum class Aim : uint8_t {
    /// It holds for the one group and not for the other, but for few exceptions.
    Decide,
    /// It holds for all of the one group, and for as few of the other as can be.
    Cover,
};

struct FoundCondition {
    Condition condition;
    /// For how many rows of each group it holds.
    size_t these = 0;
    size_t others = 0;
};

/// The smallest condition that tells `these` rows from the `others`. It is "always" if none is worth its
/// size.
FoundCondition findCondition(FeatureGrid& grid, const Rows& these, const Rows& others, Aim aim);

} // namespace cascade
