#pragma once

#include <QScrollArea>

namespace cascade::gui {

/// Gives its content all the room that it has, and scrolls if that is less than the least that the content
/// needs. So nothing inside can push the window off a small screen.
class ScrollingRoom : public QScrollArea {
public:
    explicit ScrollingRoom(QWidget* content);

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {120, 1}; }

protected:
    bool viewportEvent(QEvent* event) override;
};

} // namespace cascade::gui
