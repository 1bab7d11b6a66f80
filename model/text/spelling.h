#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cascade {

constexpr char lowerAscii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isAsciiLetter(char c) { return lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z'; }

inline bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(),
                                              [](char x, char y) { return lowerAscii(x) == lowerAscii(y); });
}

/// The enumerator at the position where `names` holds `text`.
template <class Enum>
std::optional<Enum> findIgnoringCase(std::span<const std::string_view> names, std::string_view text) {
    for (size_t i = 0; i < names.size(); ++i) {
        if (equalIgnoringCase(names[i], text)) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

/// `; did you mean "x"?` for the nearest candidate, or nothing if none is near.
std::string didYouMean(std::string_view typed, std::span<const std::string_view> candidates);

/// Whether `typed` is `word` but for letter case, separators or one slip of the fingers. Stricter than
/// `didYouMean`, since `typed` may well be a word of its own.
bool isMisspelling(std::string_view typed, std::string_view word);

/// A stranger's text made safe for a terminal or a label: control characters, bytes that are not
/// UTF-8 and text-direction overrides become visible escapes.
std::string printable(std::string_view text);

/// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

std::string capitalised(std::string text);

} // namespace cascade
