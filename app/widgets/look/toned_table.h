#pragma once

#include "app/itemmodels/tone.h"

#include <QTableView>

namespace cascade::gui {

QColor inkFor(Tone tone);

/// Gives a table the window's look: flat rows, and cells painted by their `toneRole`.
void setUpTonedTable(QTableView& table);

/// The ground of the chosen row. Its `first` cell has a bar, which is stronger while the list is `focused`.
void paintChosen(QPainter& painter, const QRect& cell, bool first, bool focused);

} // namespace cascade::gui
