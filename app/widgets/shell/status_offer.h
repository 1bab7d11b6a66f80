#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// An action that is also a button in the status bar for as long as it is enabled. It starts disabled.
QAction* addStatusOffer(Workbench& bench, const ActionSpec& spec, std::function<void()> run);

} // namespace cascade::gui
