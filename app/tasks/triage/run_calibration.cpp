#include "app/tasks/triage/run_calibration.h"

#include "model/text/numbers.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/format.h>

#include <utility>

namespace cascade {

std::vector<std::string> CalibrationRun::notes() const {
    std::vector<std::string> lines;
    lines.reserve(calibration.inferences.size() + 1);
    for (const Inference& inference : calibration.inferences) {
        lines.push_back(
            fmt::format("{}: {}: {}", inference.subject, nameOf(inference.certainty), inference.detail));
    }
    lines.push_back(fmt::format("This ruleset reproduces {} of the {} it was inferred from.",
                                grouped(static_cast<int64_t>(calibration.reproduced)),
                                counted(calibration.hands, "hand")));
    return lines;
}

std::string CalibrationRun::text() const { return rulesetJson(calibration.rules, notes()); }

CalibrationRun runCalibration(Pass pass) {
    std::vector<Hand> hands;
    std::atomic<bool> stop = false;
    const std::atomic<bool>* cancelled = std::exchange(pass.cancelled, &stop);
    pass.depth = pass.where ? pass.depth : Depth::Decode;
    const PassResult read = runPass<std::vector<Hand>>(
        pass,
        [](const Evaluation& evaluation, std::vector<Hand>& part) {
            if (!evaluation.error && calibrationTrack(evaluation.hand) != nullptr) {
                part.push_back(evaluation.hand);
            }
        },
        [&](std::vector<Hand>& part, const Block&) {
            part.resize(std::min(part.size(), mostCalibrationHands - hands.size()));
            std::move(part.begin(), part.end(), std::back_inserter(hands));
            stop = hands.size() == mostCalibrationHands || (cancelled != nullptr && *cancelled);
        });
    return {calibrate(hands), read};
}

} // namespace cascade
