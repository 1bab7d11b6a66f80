#include "model/compare/shown_text.h"

#include "model/text/spelling.h"

#include <cmath>
#include <initializer_list>

namespace cascade {
namespace {

constexpr size_t longestShownText = 512;

bool take(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return true;
        }
    }
    return false;
}

bool takeSpace(std::string_view& text) { return take(text, {" ", "\u00a0", "\u202f", "\u2009"}); }

void skipDecoration(std::string_view& text) {
    while (takeSpace(text) || take(text, {"×", "x", "X", "*", "✕"})) {
    }
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Groups are of three. India's are of two, up to a last one of three.
bool takeWholePart(std::string_view& text, std::string_view groupMark, std::string& digits) {
    digits = takeDigits(text);
    const bool mayGroup = !digits.empty() && digits.size() <= 3 && digits[0] != '0';
    size_t lastGroup = 0;
    while (mayGroup) {
        std::string_view rest = text;
        if (!take(rest, {groupMark, "'", "’"}) && !takeSpace(rest)) {
            break;
        }
        const std::string_view group = takeDigits(rest);
        if (group.size() != 3 && (group.size() != 2 || lastGroup == 3)) {
            break;
        }
        digits += group;
        lastGroup = group.size();
        text = rest;
    }
    return lastGroup != 2;
}

std::optional<int> takeExponent(std::string_view& text) {
    if (take(text, {"e", "E"})) {
        const bool negative = take(text, {"-"});
        take(text, {"+"});
        const std::string_view digits = takeDigits(text);
        if (digits.empty() || digits.size() > 3) {
            return std::nullopt;
        }
        return std::stoi(std::string(digits)) * (negative ? -1 : 1);
    }
    return 0;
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

double scaled(double units, int exponent) {
    const double power = std::pow(10.0, std::abs(exponent));
    return units == 0 ? 0 : (exponent < 0 ? units / power : units * power);
}

double unitsOf(const std::string& digits) {
    double units = 0;
    for (const char digit : digits) {
        units = units * 10 + (digit - '0');
    }
    return units;
}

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
    skipDecoration(text);
    take(text, {"-", "−", "+"});
    return take(text, {"NaN", "Infinity", "∞", "null"});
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

std::optional<ShownNumber> parseShown(std::string_view text, Reading reading) {
    if (text.size() > longestShownText) {
        return std::nullopt;
    }
    const bool point = reading == Reading::DecimalPoint;
    ShownNumber number;
    skipDecoration(text);
    number.negative = take(text, {"-", "−"});
    if (!number.negative) {
        take(text, {"+"});
    }
    if (!takeWholePart(text, point ? "," : ".", number.digits)) {
        return std::nullopt;
    }
    if (take(text, {point ? "." : ","})) {
        const std::string_view fraction = takeDigits(text);
        if (fraction.empty()) {
            return std::nullopt;
        }
        number.digits += fraction;
        number.exponent = -static_cast<int>(fraction.size());
    }
    const auto scale = takeExponent(text);
    number.suffix = scale == 0 ? takeSuffix(text) : 0;
    skipDecoration(text);
    if (number.digits.empty() || !scale || !text.empty()) {
        return std::nullopt;
    }
    number.exponent += *scale + number.suffix;
    number.digits.erase(0, number.digits.find_first_not_of('0'));
    return number;
}

// In integers, because a double cannot tell two 19-digit scores apart.
bool ShownNumber::shows(int64_t value, Rounding rounding) const {
    if (!digits.empty() && negative != (value < 0)) {
        return false;
    }
    const uint64_t magnitude = value < 0 ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
    const auto written = [](uint64_t units) { return units == 0 ? "" : std::to_string(units); };
    if (exponent <= 0) {
        const size_t zeros = magnitude == 0 ? 0 : static_cast<size_t>(-exponent);
        return digits == written(magnitude) + std::string(zeros, '0');
    }
    if (exponent > 19 || digits.empty()) {
        return digits.empty() && value == 0;
    }
    uint64_t unit = 1;
    for (int i = 0; i < exponent; ++i) {
        unit *= 10;
    }
    const uint64_t rest = magnitude % unit;
    const bool floors = rounding == Rounding::Floor;
    const bool down = floors || rest <= unit / 2;
    const bool up = floors ? value < 0 && rest > 0 : rest >= unit / 2;
    return (down && digits == written(magnitude / unit)) || (up && digits == written(magnitude / unit + 1));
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
    if (digits.empty() && exponent > 0) {
        return {};
    }
    const double units = negative ? -unitsOf(digits) : unitsOf(digits);
    if (rounding == Rounding::Nearest) {
        return {scaled(units - 0.5, exponent), scaled(units + 0.5, exponent)};
    }
    // Below zero a game may floor or truncate; either is "rounding down" to its designer.
    return {scaled(negative || digits.empty() ? units - 1 : units, exponent), scaled(units + 1, exponent)};
}

double ShownNumber::approximate() const {
    return scaled(negative ? -unitsOf(digits) : unitsOf(digits), exponent);
}

ShownText::ShownText(std::string_view text, Reading reading, std::string_view locale)
    : number_(parseShown(text, reading)) {
    const Reading other = reading == Reading::DecimalPoint ? Reading::DecimalComma : Reading::DecimalPoint;
    if (!number_) {
        number_ = parseShown(text, other);
    } else if (!locale.empty() && text.find_first_of(".,") != std::string_view::npos &&
               readingFor(locale) == other) {
        byLocale_ = parseShown(text, other);
    }
    scaleInDoubt_ = number_ && suffixInDoubt(number_->suffix, text, locale);
    broken_ = !number_ && saysBroken(text);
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
    for (int suffix = 3; scaleInDoubt_ && suffix <= 12; suffix += 3) {
        ShownNumber meant = *number_;
        meant.exponent += suffix - meant.suffix;
        if (meant.shows(value, rounding)) {
            return TextVerdict::Unread;
        }
    }
    return TextVerdict::Wrong;
}

TextVerdict ShownText::judge(int64_t value, Rounding rounding) const { return verdictOn(value, rounding); }
TextVerdict ShownText::judge(double value, Rounding rounding) const { return verdictOn(value, rounding); }

} // namespace cascade
