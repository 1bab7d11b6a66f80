#pragma once

#include <QMenu>
#include <QTableView>

namespace cascade::gui {

/// A click on a column's title sorts by it. Until then, and after a third click, the model's order stands.
/// It replaces the table's header, so call it first.
void makeSortable(QTableView& table);
void sortTable(QTableView& table, int column, Qt::SortOrder order);
/// The same for the keyboard.
void addSortActions(QMenu& menu, QTableView& table);

} // namespace cascade::gui
