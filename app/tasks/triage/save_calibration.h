#pragma once

#include "app/tasks/triage/run_calibration.h"

namespace cascade {

/// What saving did to a ruleset's file. The sentences are not yet `printable`.
struct SavedCalibration {
    std::string text;
    bool wasThere = false;
    /// One for each value that was added, changed or taken out.
    std::vector<std::string> changes;
    /// One for each value that was written by hand and kept, though the hands show another.
    std::vector<std::string> disagreements;
};

/// `text`, which `old` was read from, with this rule in it. If calibration wrote the old one, it may replace
/// this one too.
std::string withApprovedRule(const std::string& text, const Ruleset& old, Place place, Name id,
                             const Rule& rule);

/// What saving would make of a ruleset with this text, whose file `path` is.
OrProblem<SavedCalibration> laidOver(const std::string& text, const std::string& path,
                                     const CalibrationRun& run);

/// Over a ruleset, it adds what that lacks and replaces only what an earlier calibration wrote, which it
/// knows by the ruleset's notes. Any other file is refused, and so is a ruleset if some input was unreadable.
OrProblem<SavedCalibration> saveCalibration(const std::string& path, const CalibrationRun& run);

} // namespace cascade
