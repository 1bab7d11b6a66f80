#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/calibrate/calibration.h"

namespace cascade {

struct CalibrationRun {
    Calibration calibration;
    PassResult read;

    /// A sentence for each value, then one on the whole. Not yet `printable`.
    std::vector<std::string> notes() const;
    /// The ruleset, with the notes in it.
    std::string text() const;
};

/// Learns from the first `mostCalibrationHands` hands that have events.
CalibrationRun runCalibration(Pass pass);

} // namespace cascade
