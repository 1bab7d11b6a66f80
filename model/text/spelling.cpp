#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

namespace cascade {
namespace {

constexpr size_t longestTypo = 64;

/// `b` is no longer than `longestTypo`.
size_t editDistance(std::string_view a, std::string_view b) {
    std::array<size_t, longestTypo + 1> cells{};
    const auto row = std::span(cells).first(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (lowerAscii(letter) == lowerAscii(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

/// A lower bound of `editDistance` that costs next to nothing: each letter that only one has takes an edit.
size_t fewestEdits(std::string_view a, std::string_view b) {
    const auto lettersOf = [](std::string_view text) {
        uint32_t letters = 0;
        for (const char c : text) {
            letters |= 1U << (static_cast<unsigned char>(c) % 32U);
        }
        return letters;
    };
    const uint32_t ofA = lettersOf(a);
    const uint32_t ofB = lettersOf(b);
    return static_cast<size_t>(std::max(std::popcount(ofA & ~ofB), std::popcount(ofB & ~ofA)));
}

/// The length of the UTF-8 sequence that starts `text`; 0 if it is not one.
size_t sequenceLength(std::string_view text) {
    const auto length = static_cast<size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    if (length == 0) {
        return 1;
    }
    const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    const bool whole = length >= 2 && length <= 4 && text.size() >= length &&
                       std::all_of(text.begin() + 1, text.begin() + length, continues);
    return whole ? length : 0;
}

unsigned codePoint(std::string_view sequence) {
    unsigned code = static_cast<unsigned char>(sequence[0]);
    if (sequence.size() > 1) {
        code &= 0xFFU >> (sequence.size() + 1);
    }
    for (const char c : sequence.substr(1)) {
        code = (code << 6U) | (static_cast<unsigned char>(c) & 0x3FU);
    }
    return code;
}

/// UTF-8 forbids longer spellings of a character, surrogates and anything past Unicode's end.
bool isShortestForm(unsigned code, size_t length) {
    constexpr std::array<unsigned, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

} // namespace

bool isMisspelling(std::string_view typed, std::string_view word) {
    if (typed.size() > word.size() + 4 || typed.size() + 1 < word.size() || word.size() > longestTypo) {
        return false;
    }
    std::string letters;
    std::ranges::copy_if(typed, std::back_inserter(letters),
                         [](char c) { return c != '_' && c != '-' && c != ' '; });
    if (fewestEdits(letters, word) > 1) {
        return false;
    }
    const size_t distance = editDistance(letters, word);
    const bool swapped = distance == 2 && std::ranges::is_permutation(letters, word);
    return distance <= (word.size() > 3 ? 1U : 0U) || swapped;
}

std::string didYouMean(std::string_view typed, std::span<const std::string_view> candidates) {
    size_t best = std::max<size_t>(typed.size() / 3, typed.size() > 3 ? 2 : 1) + 1;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        if (std::max(typed.size(), candidate.size()) > longestTypo || fewestEdits(typed, candidate) >= best) {
            continue;
        }
        if (const size_t distance = editDistance(typed, candidate); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest);
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const size_t length = sequenceLength(text);
        const unsigned code = length == 0 ? 0 : codePoint(text.substr(0, length));
        if (length == 0 || !isShortestForm(code, length)) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
            text.remove_prefix(1);
            continue;
        }
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        const bool layout = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        const bool nonCharacter = code == 0xFFFE || code == 0xFFFF;
        if (control || layout || nonCharacter) {
            safe += fmt::format("\\u{:04x}", code);
        } else {
            safe += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return safe;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    std::string text;
    for (size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? fmt::format(" {} ", conjunction) : ", ";
        }
        text += items[i];
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

} // namespace cascade
