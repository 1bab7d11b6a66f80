#pragma once

#include "model/verdict/timeline.h"

/// What the window and the HTML report write in a timeline's cells. Nothing here is `printable` yet.
namespace cascade {

enum class CellKind : uint8_t { Plain, Quiet, Totals, Engine, Hitch, Echo, Cause, Supposed };

struct CellWords {
    std::string text;
    CellKind kind = CellKind::Plain;
};

/// The columns that say which event a row is. One for each lane follows them.
inline constexpr std::array<std::string_view, 4> eventColumnTitles{"#", "Step", "Source", "Does"};

/// "lovers for 5H", "≠ 61 × 0", "="
CellWords wordsAt(const Timeline& timeline, size_t row, size_t column);

/// A sentence for each finding and hitch in the cell, causes first.
std::vector<std::string> findingsIn(const Timeline& timeline, size_t row, size_t lane);

} // namespace cascade
