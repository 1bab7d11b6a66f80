#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace cascade {

/// `12`, or `12.0` as Dart prints a double. None for any other text.
std::optional<int64_t> wholeNumberIn(std::string_view text);

/// "3,497"
std::string grouped(int64_t value);
/// "+50", "-10"
std::string signedGrouped(int64_t value);
/// A written number with a plus before it, unless it has a minus.
std::string withSign(const std::string& number);
/// "1 hand", "1,200 hands". `plural` is for nouns that do not just add an s.
std::string counted(uint64_t count, std::string_view noun, std::string_view plural = {});

/// Without binary noise: 3.9000000000000004 reads "3.9".
std::string readable(double value);
/// Two different values with as many digits as it takes to tell them apart.
std::pair<std::string, std::string> readablePair(double a, double b);

} // namespace cascade
