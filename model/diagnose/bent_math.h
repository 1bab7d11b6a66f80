#pragma once

#include "model/diagnose/variation.h"

#include <cmath>
#include <limits>

/// The arithmetic that a Variation puts in place of Dart's. Each is the identity by default.
namespace cascade {

inline double narrowed(double value, const Variation& rules) {
    const bool fits = std::abs(value) <= std::numeric_limits<float>::max();
    return rules.float32 && fits ? static_cast<double>(static_cast<float>(value)) : value;
}

inline int64_t narrowed(int64_t value, const Variation& rules) {
    return rules.int32 ? static_cast<int32_t>(value) : value;
}

/// What is kept of mult after an event.
inline double settled(double mult, const Variation& rules) {
    if (rules.multDecimals) {
        const double scale = std::pow(10.0, *rules.multDecimals);
        mult = (rules.multTruncates ? std::trunc(mult * scale) : std::round(mult * scale)) / scale;
    }
    return narrowed(mult, rules);
}

inline double oddlyRounded(double product, const Variation& rules) {
    switch (rules.oddRounding) {
    case OddRounding::Ceiling: return std::ceil(product);
    case OddRounding::HalfToEven: return std::nearbyint(product);
    case OddRounding::HalfDown: return std::ceil(product - 0.5);
    case OddRounding::None: break;
    }
    return product;
}

} // namespace cascade
