#pragma once

#include "model/features/filter/term.h"

namespace cascade {

namespace limits {
constexpr size_t filterBytes = 4096;
constexpr size_t filterNesting = 32;
} // namespace limits

struct FilterError {
    /// The bytes of the filter's text that are at fault.
    size_t offset = 0;
    size_t length = 0;
    /// From 1, in characters.
    size_t column = 1;
    std::string cause;

    /// `column 10: "uii" is not a track; did you mean "ui"?` Not yet `printable`.
    std::string text() const { return "column " + std::to_string(column) + ": " + cause; }
};

/// All of its terms and parts, or any of them.
struct FilterNode {
    bool any = false;
    bool negated = false;
    std::vector<FilterTerm> terms;
    std::vector<FilterNode> parts;
};

tl::expected<FilterNode, FilterError> parseFilter(std::string_view text);

/// The length of the word that starts `text`: up to a space or a bracket outside quotes.
size_t filterWordLength(std::string_view text);

} // namespace cascade
