#include "model/text/numbers.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace cascade {

std::optional<int64_t> wholeNumberIn(std::string_view text) {
    text.remove_suffix(text.ends_with(".0") ? 2 : 0);
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string grouped(int64_t value) {
    std::string text = std::to_string(value);
    const size_t firstDigit = value < 0 ? 1 : 0;
    for (size_t end = text.size(); end > firstDigit + 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string signedGrouped(int64_t value) { return withSign(grouped(value)); }

std::string withSign(const std::string& number) { return number.starts_with('-') ? number : "+" + number; }

std::string counted(uint64_t count, std::string_view noun, std::string_view plural) {
    const std::string number = grouped(static_cast<int64_t>(count));
    if (count == 1) {
        return fmt::format("{} {}", number, noun);
    }
    return plural.empty() ? fmt::format("{} {}s", number, noun) : fmt::format("{} {}", number, plural);
}

std::string readable(double value) {
    if (!std::isfinite(value)) {
        // As Dart spells them.
        return std::isnan(value) ? "NaN" : (value > 0 ? "Infinity" : "-Infinity");
    }
    return fmt::format("{:.10g}", value);
}

std::pair<std::string, std::string> readablePair(double a, double b) {
    std::pair texts{readable(a), readable(b)};
    if (texts.first == texts.second) {
        return {fmt::format("{}", a), fmt::format("{}", b)};
    }
    return texts;
}

} // namespace cascade
