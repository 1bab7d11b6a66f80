#pragma once

#include "model/features/runs/review.h"

#include <QString>

namespace cascade::gui {

/// A gain or an acceptance, a loss or a rejection, or a skip. The text always says it too.
enum class Leaning : uint8_t { None, For, Against, Aside };
constexpr int cellLeaningRole = Qt::UserRole + 2;
constexpr int rowLeaningRole = Qt::UserRole + 3;

constexpr Leaning leaningOf(double change) {
    return change > 0 ? Leaning::For : (change < 0 ? Leaning::Against : Leaning::None);
}

constexpr Leaning leaningOf(Decision decision) {
    return std::array{Leaning::None, Leaning::For, Leaning::Against,
                      Leaning::Aside}[static_cast<size_t>(decision)];
}

/// With a space after it, unless it is empty.
inline QString markOf(Decision decision) {
    return std::array{"", "✓ ", "✗ ", "– "}[static_cast<size_t>(decision)];
}

} // namespace cascade::gui
