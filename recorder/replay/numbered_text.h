#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Ids and metas that count up from hand to hand. Without its number such a text repeats, so a chunk stores
/// it once, and each number as its step from the one before. Only text is cut and joined, so nothing can be
/// lost.
namespace cascade::replay {

struct NumberedText {
    /// The text without its number.
    std::string rest;
    std::optional<int64_t> number;
};

/// Takes out the number that ends an id. Leading zeros stay in the text.
NumberedText splitId(std::string_view id);
/// Takes out the whole number that follows the first `"hand":` in a meta's JSON.
NumberedText splitMeta(std::string_view meta);

/// These undo the two above, and overwrite `whole`. Throws Malformed if a meta has no place for a number.
void joinId(std::string_view rest, int64_t number, std::string& whole);
void joinMeta(std::string_view rest, int64_t number, std::string& whole);

} // namespace cascade::replay
