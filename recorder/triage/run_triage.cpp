#include "recorder/triage/run_triage.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/triage/triage.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/core.h>

#include <utility>

namespace cascade {

std::string TriageRun::summary() const {
    const CheckTally& tally = result.tally;
    const auto number = [&](Status status) { return grouped(static_cast<int64_t>(tally.count(status))); };
    std::vector<std::string> standings;
    for (const Standing standing : {Standing::Explained, Standing::Candidate, Standing::Unexplained}) {
        const auto count =
            std::count_if(result.groups.begin(), result.groups.end(),
                          [&](const TriageGroup& group) { return group.standing == standing; });
        if (count > 0) {
            standings.push_back(fmt::format("{} {}", count, nameOf(standing)));
        }
    }
    std::string text =
        fmt::format("{}: the game was right in {}, and {}", counted(tally.hands(), "report"),
                    number(Status::Agrees), counted(tally.count(Status::Diverged), "diverges", "diverge"));
    text += standings.empty()
                ? "."
                : fmt::format(", in {} ({}).", counted(result.groups.size(), "group"), listed(standings));
    if (tally.count(Status::Unchecked) > 0) {
        text += fmt::format(" {} had nothing to compare.", number(Status::Unchecked));
    }
    if (read.errors > 0) {
        text +=
            fmt::format(" {} could not be read.", counted(read.errors, "record or file", "records or files"));
    }
    return text;
}

TriageRun runTriage(Pass pass) {
    constexpr size_t mostProblemsKept = 50;
    TriageRun run;
    pass.depth = Depth::Judge;
    pass.onProblem = [&run, forward = pass.onProblem](const Problem& problem) {
        if (problem.isError() && run.unreadable.size() < mostProblemsKept) {
            run.unreadable.push_back(problem);
        }
        if (forward) {
            forward(problem);
        }
    };
    Triage triage;
    run.read = runPass<TriagePart>(
        pass, [](const Evaluation& evaluation, TriagePart& part) { part.add(evaluation); },
        [&](TriagePart& part, const Block&) { triage.add(part); });
    run.result = triage.finish(pass.settings.rules);
    return run;
}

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
