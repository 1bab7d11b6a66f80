#pragma once

#include "app/widgets/filmstrip/frames.h"

#include <QPixmap>
#include <QWidget>

namespace cascade::gui {

/// The frame of the beat that the player's screen is on, as large as there is room for.
class FrameView : public QWidget {
public:
    FrameView(Session& session, const Frames& frames);

    /// At which a frame fills that height.
    int widthForHeight(int height) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    int headingHeight() const { return fontMetrics().height() + 8; }

    Session& session_;
    const Frames& frames_;
    QImage picture_;
    /// As it was last painted.
    QPixmap scaled_;
    QString heading_;
    /// In place of a picture.
    QString notice_;
    bool wrong_ = false;
};

} // namespace cascade::gui
