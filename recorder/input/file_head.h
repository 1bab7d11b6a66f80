#pragma once

#include "model/scoring/name.h"
#include "recorder/files/problem.h"

#include <optional>

class QIODevice;

/// What the first bytes of an input tell about it.
namespace cascade {

constexpr int64_t mostTextSearched = int64_t{16} << 20U;

/// As much as it takes to tell. Reads nothing away from `device`.
std::string headOf(QIODevice& device);

/// Whether it is worth reading, whatever its name.
bool showsHands(std::string_view head);

/// For hands in a wrapping that we do not undo, such as a zip: what it is, and what to do about it.
std::optional<std::string> obstacleIn(std::string_view head);

/// The warning for an input that was read to its end in vain.
Problem noHandsIn(Name file);

} // namespace cascade
