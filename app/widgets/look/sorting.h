#pragma once

#include <QMenu>
#include <QSettings>
#include <QTableView>

namespace cascade::gui {

/// A click on a column's title sorts by it. Until then, and after a third click, the model's order stands.
/// It replaces the table's header, so call it first.
void makeSortable(QTableView& table);
void sortTable(QTableView& table, int column, Qt::SortOrder order);
/// The same for the keyboard, as a submenu of `menu`.
void addSortActions(QMenu& menu, QTableView& table);

/// Restores the header's order from `group` of the settings, and keeps each later one there.
void rememberSort(QHeaderView& header, QSettings& settings, const QString& group, const QString& columnKey);

} // namespace cascade::gui
