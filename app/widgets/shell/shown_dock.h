#pragma once

#include <QDockWidget>

#include <functional>

namespace cascade::gui {

/// Returns what to call in place of `refresh`, which then waits for as long as the dock is hidden or behind
/// another tab. Qt lays such a dock out as if it were in view.
std::function<void()> onlyWhileShown(QDockWidget* dock, std::function<void()> refresh);

} // namespace cascade::gui
