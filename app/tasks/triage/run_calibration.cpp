#include "app/tasks/triage/run_calibration.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "model/laws/run_hand.h"
#include "model/text/numbers.h"
#include "recorder/json/ruleset_text.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// Spreads the work over the pass's threads. Each round of it fills the progress bar once.
void workSideBySide(const Pass& pass, size_t count, const std::function<void(size_t)>& work) {
    size_t next = 0;
    size_t done = 0;
    runOrdered(pass.threads, [&] {
        const auto own = std::make_shared<size_t>();
        const auto claim = [&, own] {
            *own = next;
            return !isCancelled(pass) && next++ < count;
        };
        const auto deliver = [&] {
            if (pass.onProgress) {
                pass.onProgress(++done, count);
            }
        };
        return WorkerSteps{claim, [&, own] { work(*own); }, deliver};
    });
}

/// Notes the first refusal or failure in `trouble`.
std::vector<std::optional<Track>> answersTo(const std::vector<HandSpec>& specs, const CheckSettings& settings,
                                            std::optional<HandError>& trouble) {
    constexpr size_t batch = 512;
    std::vector<std::optional<Track>> answers;
    for (size_t first = 0; first < specs.size(); first += batch) {
        std::vector<Evaluation> asked(std::min(batch, specs.size() - first));
        for (size_t i = 0; i < asked.size(); ++i) {
            asked[i].hand.spec = specs[first + i];
        }
        settings.gameResolver->resolve(asked);
        for (Evaluation& evaluation : asked) {
            trouble = trouble ? trouble : evaluation.error;
            answers.push_back(std::move(evaluation.gameTrack));
        }
    }
    return answers;
}

} // namespace

std::string noteEnding(const std::string& finePrint) {
    return finePrint.empty() ? "" : " [" + finePrint + "]";
}

std::vector<std::string> CalibrationRun::notes() const {
    std::vector<std::string> lines;
    lines.reserve(calibration.inferences.size() + 1);
    for (const Inference& inference : calibration.inferences) {
        lines.push_back(fmt::format("{}: {}: {}{}", inference.subject, nameOf(inference.certainty),
                                    inference.detail, noteEnding(inference.finePrint)));
    }
    std::string whole = fmt::format("{} {} of the {} it was inferred from.", verdictOpening,
                                    grouped(static_cast<int64_t>(calibration.reproduced)),
                                    counted(calibration.hands, "hand"));
    if (calibration.setAside > 0) {
        whole += fmt::format(" It learned nothing from {} in which the steps do not add up.",
                             counted(calibration.setAside, "hand"));
    }
    if (calibration.experiments > 0) {
        whole += fmt::format(" The game's resolver also scored {}.",
                             counted(calibration.experiments, "made-up hand"));
    }
    lines.push_back(std::move(whole));
    return lines;
}

std::string CalibrationRun::text() const { return rulesetJson(calibration.rules, notes()); }

CalibrationRun calibrateHands(std::vector<Hand> hands, const Pass& pass, CalibrationTerms terms) {
    CalibrationRun run;
    terms.sideBySide = [&](size_t count, const auto& work) { workSideBySide(pass, count, work); };
    if (pass.settings.gameResolver) {
        terms.resolver = [&](const std::vector<HandSpec>& specs) {
            return answersTo(specs, pass.settings, run.refusal);
        };
    }
    run.calibration = calibrate(std::move(hands), terms);
    return run;
}

CalibrationRun runCalibration(Pass pass) {
    std::vector<Hand> hands;
    std::atomic<bool> stop = false;
    const bool asks = pass.settings.gameResolver != nullptr;
    Pass reading = pass;
    reading.cancelled = &stop;
    reading.depth = pass.where ? pass.depth : Depth::Decode;
    const PassResult read = runPass<std::vector<Hand>>(
        reading,
        [&](const Evaluation& evaluation, std::vector<Hand>& part) {
            if (!evaluation.error &&
                (asks || calibrationTrack(evaluation.hand) != nullptr || runPlaceOf(evaluation.hand))) {
                part.push_back(evaluation.hand);
                part.back().original = std::string();
            }
        },
        [&](std::vector<Hand>& part, const Block&) {
            part.resize(std::min(part.size(), mostCalibrationHands - hands.size()));
            std::move(part.begin(), part.end(), std::back_inserter(hands));
            stop = hands.size() == mostCalibrationHands || isCancelled(pass);
        });
    CalibrationRun run = calibrateHands(std::move(hands), pass, {.learnsLaws = true});
    run.read = read;
    return run;
}

} // namespace cascade
