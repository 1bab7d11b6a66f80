#pragma once

#include "model/learn/effects/feature_grid.h"
#include "model/rules/rule.h"

namespace cascade {

/// The amount that is right in the most of `rows`, for its size. `given` is by row of the grid.
Amount findAmount(FeatureGrid& grid, std::span<const double> given, const Rows& rows, Gift gift);

/// The number that most of the rows have.
Amount commonestAmount(std::span<const double> given, const Rows& rows);

/// Two amounts whose sum is right in nearly all the rows.
std::optional<std::array<Amount, 2>> findSum(FeatureGrid& grid, std::span<const double> given,
                                             const Rows& rows);

} // namespace cascade
