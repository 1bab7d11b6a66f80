#pragma once

#include <Qt>

#include <cstdint>

namespace cascade::gui {

/// How loud a cell is. Models say this, and views choose the colours.
enum class Tone : uint8_t { Plain, Quiet, Heading, Totals, Engine, Hitch, Echo, Cause, Supposed };
constexpr int toneRole = Qt::UserRole + 1;

} // namespace cascade::gui
