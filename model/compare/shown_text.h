#pragma once

#include "model/scoring/conventions.h"

#include <optional>
#include <string>

namespace cascade {

/// Which mark is the decimal one. The other mark, spaces and apostrophes group digits.
enum class Reading : uint8_t { DecimalPoint, DecimalComma };

constexpr Reading otherThan(Reading reading) {
    return reading == Reading::DecimalPoint ? Reading::DecimalComma : Reading::DecimalPoint;
}

/// None for a locale that we do not know.
std::optional<Reading> readingFor(std::string_view locale);

/// A closed interval.
struct Range {
    double low = 0;
    double high = 0;
};

/// A number as a player saw it: its digits × 10^`exponent`, which is also its precision.
struct ShownNumber {
    bool negative = false;
    /// Its first 19 digits after any leading zeros, how many follow them, and whether those are all zeros.
    uint64_t units = 0;
    int moreDigits = 0;
    bool moreAreZeros = true;
    int exponent = 0;
    /// The part of `exponent` that a letter gave: 6 for "M".
    int suffix = 0;

    /// Whether `value` rounds to this number at this precision. At a tie both neighbours do.
    bool shows(int64_t value, Rounding rounding) const;
    bool shows(double value, Rounding rounding) const;
    /// The values that would be shown so.
    Range range(Rounding rounding) const;
    double approximate() const;
    /// None unless it is written as an integer that fits.
    std::optional<int64_t> whole() const;
};

/// Reads "1,234", "1 234", "×3.9", "x3,9", "12.3K", "1.2e9". None if it is no number in that reading.
std::optional<ShownNumber> parseShown(std::string_view text, Reading reading);

/// Whether `text`, in this very reading, is a number that `value` rounds to. For `int64_t` and `double`.
template <class Value> bool spells(std::string_view text, Value value, Reading reading, Rounding rounding);

/// `Unread` text is not compared: it neither agrees nor accuses.
enum class TextVerdict : uint8_t { Right, Wrong, Unread };

/// A counter's text, with all that it may mean. It may have a label round its one number.
class ShownText {
public:
    ShownText() = default;
    /// `reading` is that of the whole track, and `locale` may be empty.
    ShownText(std::string_view text, Reading reading, std::string_view locale);

    TextVerdict judge(int64_t value, Rounding rounding) const;
    TextVerdict judge(double value, Rounding rounding) const;
    /// None if it is no number, or if its suffix or its label leaves its scale in doubt.
    std::optional<ShownNumber> number() const {
        return scaleInDoubt_ || labelInDoubt_ ? std::nullopt : number_;
    }

private:
    template <class Value> TextVerdict verdictOn(Value value, Rounding rounding) const;

    std::optional<ShownNumber> number_;
    /// A game may print one counter by its locale and another as Dart does.
    std::optional<ShownNumber> byLocale_;
    bool scaleInDoubt_ = false;
    bool labelInDoubt_ = false;
    /// Such as "NaN" or "null", which no counter should say.
    bool broken_ = false;
};

} // namespace cascade
