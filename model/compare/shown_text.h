#pragma once

#include "model/scoring/conventions.h"

#include <optional>
#include <string>

namespace cascade {

/// Which mark is the decimal one. The other mark, spaces and apostrophes group digits.
enum class Reading : uint8_t { DecimalPoint, DecimalComma };

/// None for a locale that we do not know.
std::optional<Reading> readingFor(std::string_view locale);

/// A closed interval.
struct Range {
    double low = 0;
    double high = 0;
};

/// A number as a player saw it: `digits` × 10^`exponent`, which is also its precision.
struct ShownNumber {
    bool negative = false;
    /// Without leading zeros, so empty for zero.
    std::string digits;
    int exponent = 0;

    /// Whether `value` rounds to this number at this precision. At a tie both neighbours do.
    bool shows(int64_t value, Rounding rounding) const;
    bool shows(double value, Rounding rounding) const;
    /// The values that would be shown so.
    Range range(Rounding rounding) const;
    double approximate() const;
};

/// Reads "1,234", "1 234", "×3.9", "x3,9", "12.3K", "1.2e9". None if it is no number in that reading.
std::optional<ShownNumber> parseShown(std::string_view text, Reading reading);

} // namespace cascade
