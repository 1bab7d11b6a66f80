#pragma once

#include "model/scoring/effect.h"

#include <span>
#include <vector>

namespace cascade {

/// Amounts that act in order, each adding and then multiplying.
struct ScoringMove {
    /// Whose they are: an index into the result of `shapleyValues`.
    size_t owner = 0;
    Amounts amounts;
};

/// Splits chips × mult among `owners`. Each +chips, +mult and ×mult is a player, and gets what it adds
/// on average over every order in which the players could be switched on. Exact, without sampling.
std::vector<double> shapleyValues(std::span<const ScoringMove> moves, size_t owners);

} // namespace cascade
