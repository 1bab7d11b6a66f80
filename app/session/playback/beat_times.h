#pragma once

#include "model/verdict/timeline.h"

namespace cascade::gui {

/// One event of a lane on the time axis, which starts at the lane's first beat.
struct TimedBeat {
    int row = 0;
    /// In the lane's events.
    int position = 0;
    double atMs = 0;
    double lengthMs = 0;
};
using TimedBeats = std::vector<TimedBeat>;

std::optional<size_t> uiLaneOf(const Timeline& timeline);

/// When a faultless animator plays `lane`, at the game speed of the UI track. Without a `slowMode`, that is
/// on wherever the UI track says so.
TimedBeats expectedBeats(const Timeline& timeline, size_t lane, const Animator& animator,
                         std::optional<bool> slowMode);
/// The UI track on its own timestamps, in order of time. Empty if it has none. With a `slowMode`, each beat
/// is stretched as that mode would stretch it, so that the UI stays as early or late as it was.
TimedBeats recordedBeats(const Timeline& timeline, const Animator& animator, std::optional<bool> slowMode);

/// The beat that is on screen at `ms`; null before the first.
const TimedBeat* beatAt(const TimedBeats& beats, double ms);

/// The lane's last event at or above `row`; -1 if it has none.
int positionUpTo(const Timeline& timeline, size_t lane, int row);
/// -1 if the lane has no such event.
int rowOfEvent(const Timeline& timeline, size_t lane, int position);

} // namespace cascade::gui
