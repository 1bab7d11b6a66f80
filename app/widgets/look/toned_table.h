#pragma once

#include <QTableView>

namespace cascade::gui {

/// Gives a table the window's look: flat rows, and cells painted by their `toneRole`.
void setUpTonedTable(QTableView& table);

} // namespace cascade::gui
