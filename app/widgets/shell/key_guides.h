#pragma once

#include "app/widgets/shell/action_book.h"

namespace cascade::gui {

/// Finds any enabled action by a few letters of its name, and runs it.
void showCommandPalette(const ActionBook& actions, QWidget* parent);
void showShortcutSheet(const ActionBook& actions, QWidget* parent);

} // namespace cascade::gui
