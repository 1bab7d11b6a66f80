#pragma once

#include "app/session/changes/decisions.h"

#include <QString>

namespace cascade::gui {

/// A gain or an acceptance, or a loss or a rejection. The text always says it too.
enum class Leaning : uint8_t { None, For, Against };
constexpr int cellLeaningRole = Qt::UserRole + 2;
constexpr int rowLeaningRole = Qt::UserRole + 3;

constexpr Leaning leaningOf(double change) {
    return change > 0 ? Leaning::For : (change < 0 ? Leaning::Against : Leaning::None);
}

constexpr Leaning leaningOf(Decision decision) {
    return std::array{Leaning::None, Leaning::For, Leaning::None,
                      Leaning::Against}[static_cast<size_t>(decision)];
}

inline QString decisionText(Decision decision) {
    return std::array{"", "✓ accepted", "in part", "✗ rejected"}[static_cast<size_t>(decision)];
}

} // namespace cascade::gui
