#pragma once

#include "model/scoring/conventions.h"

#include <optional>

namespace cascade {

/// How a game paces and prints its beats.
struct Animator {
    double beatMs = 400;
    double slowBeatMs = 800;
    /// How much longer the engine beat is held. Unknown means "longer, by any amount".
    std::optional<double> engineSlowdown;
    double toleranceMs = 50;
    Rounding shownRounding = Rounding::Nearest;

    double beat(bool slowMode) const { return slowMode ? slowBeatMs : beatMs; }
    /// What our own playback holds the engine beat by.
    double playbackSlowdown() const { return engineSlowdown.value_or(2); }
    bool operator==(const Animator&) const = default;
};

} // namespace cascade
