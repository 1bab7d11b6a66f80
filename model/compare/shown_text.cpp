#include "model/compare/shown_text.h"

#include "model/text/short_text.h"
#include "model/text/spelling.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace cascade {
namespace {

constexpr size_t longestShownText = 512;

/// Takes the first of the prefixes that `text` starts with. As literals, they compile to a comparison each.
template <class... Literals> bool take(std::string_view& text, const Literals&... prefixes) {
    const auto takeOne = [&](std::string_view prefix) {
        const bool there =
            text.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), text.begin());
        text.remove_prefix(there ? prefix.size() : 0);
        return there;
    };
    return (takeOne(prefixes) || ...);
}

bool startsWithDigit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool takeSpace(std::string_view& text) { return take(text, " ", "\u00a0", "\u202f", "\u2009"); }

void skipDecoration(std::string_view& text) {
    while (!text.empty() && !startsWithDigit(text) &&
           (take(text, "×", "x", "X", "*", "✕") || takeSpace(text))) {
    }
}

/// Appends them to `number`, and returns how many there were.
size_t takeDigits(std::string_view& text, ShownNumber& number) {
    constexpr uint64_t leastOf19Digits = 1'000'000'000'000'000'000;
    const size_t before = text.size();
    for (; startsWithDigit(text); text.remove_prefix(1)) {
        if (number.units < leastOf19Digits) {
            number.units = number.units * 10 + static_cast<uint64_t>(text[0] - '0');
        } else {
            ++number.moreDigits;
            number.moreAreZeros &= text[0] == '0';
        }
    }
    return before - text.size();
}

/// Those after the first. Groups are of three; India's are of two, up to a last one of three.
bool takeGroups(std::string_view& text, char groupMark, ShownNumber& number) {
    size_t lastGroup = 0;
    while (!text.empty()) {
        std::string_view rest = text;
        if (!take(rest, std::string_view(&groupMark, 1), "'", "’") && !takeSpace(rest)) {
            break;
        }
        ShownNumber longer = number;
        const size_t group = takeDigits(rest, longer);
        if (group != 3 && (group != 2 || lastGroup == 3)) {
            break;
        }
        number = longer;
        lastGroup = group;
        text = rest;
    }
    return lastGroup != 2;
}

std::optional<int> takeExponent(std::string_view& text) {
    if (!take(text, "e", "E")) {
        return 0;
    }
    const bool negative = take(text, "-");
    take(text, "+");
    ShownNumber power;
    if (const size_t digits = takeDigits(text, power); digits == 0 || digits > 3) {
        return std::nullopt;
    }
    return static_cast<int>(power.units) * (negative ? -1 : 1);
}

int takeSuffix(std::string_view& text) {
    takeSpace(text);
    const size_t suffix =
        text.empty() ? std::string_view::npos : std::string_view("kmbt").find(lowerAscii(text[0]));
    if (suffix == std::string_view::npos) {
        return 0;
    }
    text.remove_prefix(1);
    return 3 * static_cast<int>(suffix + 1);
}

bool listHas(std::string_view spacedList, const std::string& word) {
    return spacedList.find(" " + word + " ") != std::string_view::npos;
}

constexpr auto powersOfTen = [] {
    std::array<uint64_t, 20> powers{1};
    for (size_t i = 1; i < powers.size(); ++i) {
        powers[i] = powers[i - 1] * 10;
    }
    return powers;
}();

double scaled(double units, int exponent) {
    const auto places = static_cast<size_t>(std::abs(exponent));
    const double power =
        places < powersOfTen.size() ? static_cast<double>(powersOfTen[places]) : std::pow(10.0, places);
    return units == 0 ? 0 : (exponent < 0 ? units / power : units * power);
}

double signedUnitsOf(const ShownNumber& number) {
    return static_cast<double>(number.units) * (number.negative ? -1 : 1);
}

/// The power of ten that `units` count in. Scaled in two steps, a long fraction would overflow on the way.
int scaleOf(const ShownNumber& number) { return number.exponent + number.moreDigits; }

/// "en_IN.UTF-8" is "en-in".
std::string tagOf(std::string_view locale) {
    std::string tag;
    for (const char c : locale.substr(0, locale.find('.'))) {
        tag += c == '_' ? '-' : lowerAscii(c);
    }
    return tag;
}

/// "B" is a thousand in Turkish and 10^12 in Spanish, "M" 10^9 in Indonesian, and "T" a thousand in Danish.
bool suffixInDoubt(int suffix, std::string_view text, std::string_view locale) {
    if (suffix <= 3) {
        return false;
    }
    // English sets no space before the letter, and most other languages a no-break one.
    if (locale.empty()) {
        return text.find("\u00a0") != std::string_view::npos;
    }
    const std::string tag = tagOf(locale);
    const std::string language = tag.substr(0, tag.find('-'));
    return suffix == 6 ? listHas(" ca id in ", language)
                       : language != "en" || (tag == "en-in" && suffix == 12);
}

bool saysBroken(std::string_view text) {
    return std::ranges::any_of(
        std::array<std::string_view, 6>{"NaN", "Infinity", "∞", "null", "undefined", "Instance of"},
        [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// The number in a text with a label round it, as in "Score: 1,234", "12.3K pts" or "$999".
struct Labelled {
    /// Empty unless the text has just one.
    std::string_view number;
    /// The label may itself be part of the number: a scale, as in "3 Mio." or "12万", a sign or a share.
    bool inDoubt = false;
};

Labelled numberWithin(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    size_t first = text.find_first_of(digits);
    if (first == std::string_view::npos) {
        return {};
    }
    size_t end = text.find_last_of(digits) + 1;
    const std::string_view before = text.substr(0, first);
    std::string_view after = text.substr(end);
    if (std::string_view rest = after; takeSuffix(rest) > 0 && (rest.empty() || !isAsciiLetter(rest[0]))) {
        end = text.size() - rest.size();
        after = rest;
    }
    const bool signIsAttached = before.ends_with('-') || before.ends_with("−");
    const bool hasDash = !signIsAttached && (before.find('-') != std::string_view::npos ||
                                             before.find("−") != std::string_view::npos);
    first -= signIsAttached ? (before.ends_with('-') ? 1 : std::string_view("−").size()) : 0;
    skipDecoration(after);
    // Only a word that we know is sure to leave the number as it is.
    std::string word;
    for (; !after.empty() && isAsciiLetter(after[0]); after.remove_prefix(1)) {
        word += lowerAscii(after[0]);
    }
    const bool isUnit =
        word.empty() ? after.find_first_not_of("!)]$ ") == std::string_view::npos
                     : listHas(" pt pts point points chip chips mult multi multiplier score total ", word);
    return {text.substr(first, end - first),
            !isUnit || hasDash || before.ends_with('.') || before.ends_with(',')};
}

} // namespace

std::optional<Reading> readingFor(std::string_view locale) {
    const std::string tag = tagOf(locale);
    const std::string language = tag.substr(0, tag.find('-'));
    if (listHas(" de-ch de-li it-ch es-419 es-mx es-us es-pr es-pe es-gt es-do es-hn es-ni es-pa "
                "es-sv ",
                tag)) {
        return Reading::DecimalPoint;
    }
    if (listHas(" en-za en-de en-dk en-nl en-se en-fi en-at en-be ", tag) ||
        listHas(" af az be bg bs ca cs da de el es et eu fi fr gl hr hu hy id is it ka kk lt lv mk "
                "nb nl nn no pl pt ro ru sk sl sq sr sv tr uk uz vi ",
                language)) {
        return Reading::DecimalComma;
    }
    if (listHas(" bn en fil ga gu he hi ja kn ko ml mr ms sw ta te th ur zh ", language)) {
        return Reading::DecimalPoint;
    }
    return std::nullopt;
}

[[gnu::flatten, gnu::noinline]] std::optional<ShownNumber> parseShown(std::string_view text,
                                                                      Reading reading) {
    if (text.size() > longestShownText) {
        return std::nullopt;
    }
    const char decimalMark = reading == Reading::DecimalPoint ? '.' : ',';
    ShownNumber number;
    skipDecoration(text);
    if (!startsWithDigit(text) && !take(text, "+")) {
        number.negative = take(text, "-", "−");
    }
    const bool leadingZero = text.starts_with('0');
    const size_t whole = takeDigits(text, number);
    if (whole > 0 && text.empty()) {
        return number;
    }
    if (whole > 0 && whole <= 3 && !leadingZero &&
        !takeGroups(text, decimalMark == '.' ? ',' : '.', number)) {
        return std::nullopt;
    }
    const bool hasMark = take(text, std::string_view(&decimalMark, 1));
    const size_t fraction = hasMark ? takeDigits(text, number) : 0;
    const auto scale = takeExponent(text);
    number.suffix = scale == 0 && !text.empty() ? takeSuffix(text) : 0;
    skipDecoration(text);
    if ((hasMark ? fraction : whole) == 0 || !scale || !text.empty()) {
        return std::nullopt;
    }
    number.exponent = *scale + number.suffix - static_cast<int>(fraction);
    return number;
}

// In integers, because a double cannot tell two 19-digit scores apart.
bool ShownNumber::shows(int64_t value, Rounding rounding) const {
    if (units == 0) {
        return value == 0;
    }
    const uint64_t magnitude = value < 0 ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
    const int scale = scaleOf(*this);
    if (negative != (value < 0) || !moreAreZeros || scale > (moreDigits > 0 ? 0 : 19) || scale < -19) {
        return false;
    }
    const uint64_t unit = powersOfTen[static_cast<size_t>(std::abs(scale))];
    if (scale <= 0) {
        return scale == 0 ? units == magnitude : units % unit == 0 && units / unit == magnitude;
    }
    const uint64_t rest = magnitude % unit;
    const bool floors = rounding == Rounding::Floor;
    const bool down = floors || rest <= unit / 2;
    const bool up = floors ? value < 0 && rest > 0 : rest >= unit / 2;
    return (down && units == magnitude / unit) || (up && units == magnitude / unit + 1);
}

bool ShownNumber::shows(double value, Rounding rounding) const {
    const Range bounds = range(rounding);
    // Decimal bounds are not exact in binary, and neither are a formatter's own steps.
    const double noise = 1e-13 * std::abs(value);
    if (!std::isfinite(value) || value < bounds.low - noise || value > bounds.high + noise) {
        return false;
    }
    // A floored 3.0 is never shown as 2.9, unless the text is finer than a double.
    return rounding == Rounding::Nearest || negative || value < bounds.high ||
           bounds.high - bounds.low <= noise;
}

Range ShownNumber::range(Rounding rounding) const {
    // "0M" is no way to show 400,000.
    if (units == 0 && exponent > 0) {
        return {};
    }
    const double digits = signedUnitsOf(*this);
    const int scale = scaleOf(*this);
    if (rounding == Rounding::Nearest) {
        return {scaled(digits - 0.5, scale), scaled(digits + 0.5, scale)};
    }
    // Below zero a game may floor or truncate; either is "rounding down" to its designer.
    return {scaled(negative || units == 0 ? digits - 1 : digits, scale), scaled(digits + 1, scale)};
}

double ShownNumber::approximate() const { return scaled(signedUnitsOf(*this), scaleOf(*this)); }

std::optional<int64_t> ShownNumber::whole() const {
    const auto value = static_cast<int64_t>(negative ? 0 - units : units);
    return exponent == 0 && shows(value, Rounding::Nearest) ? std::optional(value) : std::nullopt;
}

template <class Value> bool spells(std::string_view text, Value value, Reading reading, Rounding rounding) {
    // Counters show the same few numbers again and again, so those that were right are remembered.
    struct Spelling {
        TextEnds ends;
        uint64_t value = 0;
        /// The text's length, the reading and the rounding. Never 0 for a real one.
        size_t form = 0;
        bool operator==(const Spelling&) const = default;
    };
    constexpr unsigned indexBits = 10;
    static constinit thread_local std::array<Spelling, size_t{1} << indexBits> right{};
    const Spelling seen{TextEnds(text), std::bit_cast<uint64_t>(value),
                        1 + text.size() * 4 + static_cast<size_t>(reading) * 2 +
                            static_cast<size_t>(rounding)};
    Spelling& known = right[((seen.ends.hash() + seen.value) * goldenRatioBits) >> (64U - indexBits)];
    if (known == seen && text.size() <= TextEnds::wholeUpTo) {
        return true;
    }
    const auto number = parseShown(text, reading);
    const bool isRight = number && number->shows(value, rounding);
    known = isRight ? seen : known;
    return isRight;
}
template bool spells(std::string_view, int64_t, Reading, Rounding);
template bool spells(std::string_view, double, Reading, Rounding);

ShownText::ShownText(std::string_view text, Reading reading, std::string_view locale) {
    const Reading other = otherThan(reading);
    const auto read = [&](std::string_view bare) {
        number_ = parseShown(bare, reading);
        if (!number_) {
            number_ = parseShown(bare, other);
        } else if (!locale.empty() && bare.find_first_of(".,") != std::string_view::npos &&
                   readingFor(locale) == other) {
            byLocale_ = parseShown(bare, other);
        }
        scaleInDoubt_ = number_ && suffixInDoubt(number_->suffix, bare, locale);
    };
    read(text);
    if (!number_ && text.size() <= longestShownText) {
        const Labelled labelled = numberWithin(text);
        read(labelled.number);
        labelInDoubt_ = labelled.inDoubt;
        broken_ = !number_ && saysBroken(text);
    }
}

template <class Value> TextVerdict ShownText::verdictOn(Value value, Rounding rounding) const {
    if (!number_) {
        // Such text is faithful to a value that is itself broken.
        return broken_ && std::isfinite(static_cast<double>(value)) ? TextVerdict::Wrong
                                                                    : TextVerdict::Unread;
    }
    if (number_->shows(value, rounding) || (byLocale_ && byLocale_->shows(value, rounding))) {
        return TextVerdict::Right;
    }
    // From a hundredth, for a share, to the largest scale that a language has a short word for.
    for (int suffix = -2; (scaleInDoubt_ || labelInDoubt_) && suffix <= 16; ++suffix) {
        ShownNumber meant = *number_;
        meant.exponent += suffix - meant.suffix;
        meant.negative = labelInDoubt_ ? value < 0 : meant.negative;
        const bool possible = labelInDoubt_ ? suffix != 1 : suffix > 0 && suffix <= 12 && suffix % 3 == 0;
        if (possible && meant.shows(value, rounding)) {
            return TextVerdict::Unread;
        }
    }
    return TextVerdict::Wrong;
}

TextVerdict ShownText::judge(int64_t value, Rounding rounding) const { return verdictOn(value, rounding); }
TextVerdict ShownText::judge(double value, Rounding rounding) const { return verdictOn(value, rounding); }

} // namespace cascade
