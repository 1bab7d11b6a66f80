#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// What shows while nothing is open: what to do, and the samples. Call it once the actions exist.
QWidget* makeWelcomePage(Workbench& bench);

} // namespace cascade::gui
