#pragma once

#include "model/calibrate/calibration.h"
#include "model/triage/triage_result.h"
#include "recorder/pipeline/pipeline.h"

namespace cascade {

struct TriageRun {
    TriageResult result;
    PassResult read;
    /// The first few errors, for a report.
    std::vector<Problem> unreadable;

    /// "90 reports: the game was right in 30, and 60 diverge, in 12 groups (12 explained)."
    std::string summary() const;
};

TriageRun runTriage(Pass pass);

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
