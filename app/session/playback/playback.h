#pragma once

#include "app/session/playback/beat_times.h"
#include "app/session/what_if/what_if.h"

#include <QTimer>

namespace cascade::gui {

/// Moves the cursor at the animator's pace, and plays the recorded UI beside it on its own timestamps.
/// All that is shown follows from one time, so a second playback is the same as the first.
class Playback : public QObject {
    Q_OBJECT
public:
    Playback(Cursor& cursor, const WhatIf& whatIf);

    /// In milliseconds. Tests set their own and call `tick`.
    void setClock(std::function<double()> now) { now_ = std::move(now); }
    void tick();

    /// From the cursor, or from the start if that is at the end.
    void play();
    void pause();
    bool playing() const { return frame_.isActive(); }
    /// Pauses at `ms`.
    void seek(double ms);
    /// Pauses on a row, with the UI on the same event.
    void stepTo(int row);
    void setSpeed(double speed);
    double speed() const { return speed_; }
    /// It lasts until a hand with a UI track is shown, which brings its own setting.
    void setSlowMode(bool slow);
    bool slowMode() const;
    /// The recorded beats are not on their own timestamps, because slow mode was switched.
    bool retimed() const { return slowMode_ && !recorded_.empty(); }

    /// Each beat then shows its end at once.
    void setReducedMotion(bool reduced);

    /// The lane that is played as expected: the what-if's, else the one that the resolver is held to, else
    /// the resolver's.
    size_t lane() const;
    /// How much of the current beat has passed, from 0 to 1. None while paused or with reduced motion, since
    /// a counter that stood still half way would be mistaken for a real value.
    std::optional<double> beatProgress() const;
    double timeMs() const { return timeMs_; }
    /// Until the later of the two last beats has been held.
    double durationMs() const;
    const TimedBeats& expected() const { return expected_; }
    const TimedBeats& recorded() const { return recorded_; }
    /// The UI's event that the player sees now: by time while playing or scrubbing, else the one on
    /// the cursor's row. -1 for none.
    int seenPosition() const;

signals:
    void changed();

private:
    std::optional<bool> recordedSlowMode() const;
    void schedule();
    void followRow();
    void moveTo(double ms);

    Cursor& cursor_;
    const WhatIf& whatIf_;
    std::function<double()> now_;
    QTimer frame_;
    TimedBeats expected_;
    TimedBeats recorded_;
    std::optional<bool> slowMode_;
    double speed_ = 1;
    double timeMs_ = 0;
    double lastTick_ = 0;
    bool byTime_ = false;
    bool reducedMotion_ = false;
    int row_ = -1;
};

} // namespace cascade::gui
