#pragma once

#include "model/hand/track.h"

namespace cascade {

/// The player's settings, which a UI track gives at its start and may change on any beat.
class Pace {
public:
    /// `ui` outlives this.
    explicit Pace(const Track& ui)
        : ui_(ui), slowMode_(ui.slowMode.value_or(false)), speed_(ui.speed.value_or(1)) {}

    /// For each beat in turn.
    void reach(size_t position) {
        const RecordedEvent& event = ui_.events[position];
        slowMode_ = event.has(Field::SlowMode) ? ui_.beats[position].slowMode : slowMode_;
        speed_ = event.has(Field::Speed) ? ui_.beats[position].speed : speed_;
    }
    bool slowMode() const { return slowMode_; }
    double speed() const { return speed_; }

private:
    const Track& ui_;
    bool slowMode_;
    double speed_;
};

} // namespace cascade
