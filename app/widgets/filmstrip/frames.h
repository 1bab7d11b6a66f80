#pragma once

#include "app/session/session.h"

#include <QCache>
#include <QImage>

#include <map>

namespace cascade::gui {

/// The frames of the current hand's UI track. They are decoded in the background once the hand is shown, and
/// forgotten when it goes.
class Frames : public QObject {
    Q_OBJECT
public:
    struct Frame {
        /// Null until it is decoded.
        QImage thumbnail;
        /// Why it will not be.
        QString refusal;
    };

    Frames(Session& session, QObject* parent);

    /// By the position of their events.
    const std::map<int, Frame>& all() const { return frames_; }
    /// The whole picture if that is decoded, else its thumbnail, else null.
    QImage picture(int position) const;
    /// Width over height. Until a frame tells, that of the hand before, so that the stage holds still.
    double aspect() const { return aspect_; }
    /// Whether the UI goes wrong on this beat, other than by an echo.
    bool divergesAt(int position) const;

signals:
    void changed();

private:
    void followHand();
    void followBeat();
    void decode(const QString& purpose, std::vector<int> positions);

    Session& session_;
    CheckedHandPtr hand_;
    std::map<int, Frame> frames_;
    /// A few bytes can unpack to megabytes, so not all may be kept. The cost is in bytes.
    QCache<int, QImage> pictures_{qsizetype{48} << 20};
    int seen_ = -1;
    double aspect_ = 1;
    bool aspectKnown_ = false;
};

} // namespace cascade::gui
