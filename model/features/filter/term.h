#pragma once

#include "model/features/filter/keys.h"

namespace cascade {

enum class Relation : uint8_t { Contains, Equals, Less, AtMost, Greater, AtLeast };

/// Keeps all 64 bits of an integer.
struct FilterNumber {
    double real = 0;
    std::optional<int64_t> whole;
};

/// Reads "1000", "1,000", "-2.5", "1e6", "12K".
std::optional<FilterNumber> parseFilterNumber(std::string_view text);

/// One question about a hand or an event.
struct FilterTerm {
    FilterKey key = FilterKey::Text;
    Relation relation = Relation::Contains;
    /// For a key with a closed set of values: the position among them.
    size_t choice = 0;
    /// In lower case.
    std::string text;
    /// For `meta.` and `state.`, also in lower case.
    std::string field;
    FilterNumber number;
};

bool holdsForHand(const FilterTerm& term, const Evaluation& evaluation);
/// Whether `holdsForRow` looks at the row.
bool isAboutEvents(const FilterTerm& term);
bool holdsForRow(const FilterTerm& term, const Evaluation& evaluation, const Timeline& timeline, size_t row);

} // namespace cascade
