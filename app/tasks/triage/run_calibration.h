#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/learn/calibration.h"

namespace cascade {

/// How the note on the whole ruleset starts.
constexpr std::string_view verdictOpening = "This ruleset reproduces";

/// How a note gives an inference's fine print.
std::string noteEnding(const std::string& finePrint);

struct CalibrationRun {
    Calibration calibration;
    PassResult read;
    /// Why the game's resolver left a hand unanswered, for the first that it did.
    std::optional<HandError> refusal;

    /// A sentence for each value, then one on the whole. Not yet `printable`.
    std::vector<std::string> notes() const;
    /// The ruleset, with the notes in it.
    std::string text() const;
};

/// Learns from the first `mostCalibrationHands` hands that have events or a run, or that the pass's resolver
/// answers.
CalibrationRun runCalibration(Pass pass);
/// The same for hands that have been read. `pass` gives the resolver, the threads and where progress goes.
CalibrationRun calibrateHands(std::vector<Hand> hands, const Pass& pass, CalibrationTerms terms = {});

} // namespace cascade
