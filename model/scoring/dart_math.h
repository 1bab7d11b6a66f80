#pragma once

#include "model/scoring/conventions.h"

#include <cmath>
#include <limits>

namespace cascade {

/// Dart's int addition, which wraps.
constexpr int64_t wrappingAdd(int64_t a, int64_t b) {
    return static_cast<int64_t>(static_cast<uint64_t>(a) + static_cast<uint64_t>(b));
}

/// Dart's `toInt()`: towards zero, clamped to 64 bits. `value` is not NaN.
constexpr int64_t clampToInt(double value) {
    if (value >= 0x1p63) {
        return std::numeric_limits<int64_t>::max();
    }
    return value <= -0x1p63 ? std::numeric_limits<int64_t>::min() : static_cast<int64_t>(value);
}

/// Dart's `round()` (halves away from zero) or `floor()`.
inline int64_t toInt(double value, Rounding rounding) {
    const int64_t whole = clampToInt(value);
    // Exact, and quicker than the C library's functions. From 2^52 on every double is whole.
    const double rest = std::abs(value) < 0x1p52 ? value - static_cast<double>(whole) : 0;
    if (rounding == Rounding::Floor) {
        return whole - static_cast<int64_t>(rest < 0);
    }
    return whole + static_cast<int64_t>(rest >= 0.5) - static_cast<int64_t>(rest <= -0.5);
}

/// The score for a finite chips × mult.
inline int64_t scoreOf(double product, bool halved, const Conventions& conventions) {
    const int64_t full = toInt(product, conventions.rounding);
    if (!halved) {
        return full;
    }
    switch (conventions.hesitation) {
    case Hesitation::RoundThenHalveUp: return toInt(static_cast<double>(full) / 2, Rounding::Nearest);
    case Hesitation::RoundThenHalveDown: return full / 2;
    case Hesitation::HalveThenRound: break;
    }
    return toInt(product / 2, conventions.rounding);
}

} // namespace cascade
