#pragma once

#include <QWidget>

#include <functional>

namespace cascade::gui {

/// Gives a widget that paints its own parts a tooltip for each point, in plain text. An empty text is none.
/// With `atOnce` it follows the pointer, without waiting for that to rest.
void offerToolTip(QWidget* widget, std::function<QString(QPoint at)> textAt, bool atOnce = false);

} // namespace cascade::gui
