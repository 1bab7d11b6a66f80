#include "app/widgets/shell/scrolling_room.h"

#include <QEvent>
#include <QScrollBar>

namespace cascade::gui {

ScrollingRoom::ScrollingRoom(QWidget* content) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    setFocusProxy(content);
}

bool ScrollingRoom::viewportEvent(QEvent* event) {
    // Not `widgetResizable`, which gives content with wrapped text the height that it would like.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const QSize least = widget()->minimumSizeHint().expandedTo(widget()->minimumSize());
        QSize room = maximumViewportSize();
        room -= QSize(least.height() > room.height() ? verticalScrollBar()->sizeHint().width() : 0,
                      least.width() > room.width() ? horizontalScrollBar()->sizeHint().height() : 0);
        widget()->resize(room.expandedTo(least));
    }
    return QScrollArea::viewportEvent(event);
}

} // namespace cascade::gui
