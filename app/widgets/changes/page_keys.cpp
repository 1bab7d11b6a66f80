#include "app/widgets/changes/page_keys.h"

#include <QKeyEvent>

namespace cascade::gui {

void PageKeys::listen() {
    parent()->installEventFilter(this);
    for (QWidget* widget : parent()->findChildren<QWidget*>()) {
        widget->installEventFilter(this);
    }
}

bool PageKeys::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    for (const auto& [key, button] : buttons_) {
        if (key == QKeySequence(press->keyCombination())) {
            event->accept();
            // A key that repeats would also accept the next cause, which nobody has seen.
            if (event->type() == QEvent::KeyPress && !press->isAutoRepeat()) {
                button->click();
            }
            return true;
        }
    }
    return false;
}

} // namespace cascade::gui
