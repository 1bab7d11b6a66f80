#pragma once

#include "app/widgets/hands/hand_rows_view.h"
#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// The actions that sort the list and show its optional columns, and the menu of its header. Both choices
/// are remembered.
void addColumnActions(Workbench& bench, HandRowsView& rows, QDockWidget& dock);

} // namespace cascade::gui
