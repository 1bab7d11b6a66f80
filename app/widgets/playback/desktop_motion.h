#pragma once

#include <QObject>

#include <functional>

namespace cascade::gui {

/// Calls `reduce`, at once or in a moment, if the settings of KDE, GTK or GNOME have animations off. Qt does
/// not tell.
void ifDesktopReducesMotion(QObject* owner, const std::function<void()>& reduce);

} // namespace cascade::gui
