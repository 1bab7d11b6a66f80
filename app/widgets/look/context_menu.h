#pragma once

#include <QMenu>

#include <functional>

namespace cascade::gui {

/// Gives `widget` a context menu, by the right button and by the Menu key or Shift+F10. A menu that `fill`
/// leaves empty is not shown. In a scrolling view `at` is in the viewport; by key it is the middle of the
/// widget. An item view has a menu only on a row, which is made current first.
void offerMenu(QWidget* widget, std::function<void(QMenu& menu, QPoint at)> fill);

/// Adds an item that copies `text` to the clipboard.
void addCopyAction(QMenu& menu, const QString& title, const QString& text);

/// Anyone's text, as the title of a menu item.
QString menuText(const QString& text);

} // namespace cascade::gui
