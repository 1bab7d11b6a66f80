#pragma once

#include "model/scoring/conventions.h"

#include <array>

namespace cascade {

/// The readings of the conventions that a hand may be held to.
struct Readings {
    /// Tried first, and always allowed.
    Conventions likeliest;
    /// By convention: its other values that are allowed, a bit for each.
    std::array<uint8_t, conventionCount> others{};

    /// With every value of the `open` conventions allowed. Rounding is never open: the documentation fixes
    /// it.
    static Readings opening(OpenConventions open, const Conventions& likeliest = {});
    bool anyOpen() const { return others != decltype(others){}; }
};

} // namespace cascade
