#include "app/session/changes/make_goldens.h"

#include "app/session/changes/track_scan.h"
#include "app/tasks/goldens/blessing.h"
#include "app/tasks/goldens/run_strength.h"
#include "app/tasks/options/project_file.h"
#include "model/scoring/lists.h"
#include "model/text/numbers.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>

#include <memory>
#include <vector>

namespace cascade::gui {
namespace {

/// A file that holds anything else, such as a batch run, is an error.
OrProblem<std::shared_ptr<const GoldenIndex>> goldensSoFar(const std::string& path, const GameFit& fit) {
    if (QFileInfo(QString::fromStdString(path)).size() == 0) {
        return std::make_shared<const GoldenIndex>();
    }
    std::vector<Problem> warnings;
    return loadSettings({.rulesPath = fit.rulesPath, .goldenPaths = {path}, .mapPath = fit.mapPath}, warnings)
        .map([](const CheckSettings& settings) { return settings.goldens; })
        .map_error([](Problem problem) {
            problem.cause += ". The file was left alone";
            return problem;
        });
}

OrProblem<std::string> addMissingGoldens(const Pass& pass, TrackId from, const std::string& path) {
    const RunComparisonPtr comparison = compareWithGoldens(pass, from);
    Approval approval;
    for (uint32_t cause = 0; cause < comparison->causes.size(); ++cause) {
        if (comparison->causes[cause].title == noGoldenYet) {
            approval.causes.insert(cause);
        }
    }
    const BlessResult result = bless(*comparison, approval, {.goldensPath = path}, pass);
    if (const Problem* error =
            firstWhere(result.problems, [](const Problem& own) { return own.isError(); })) {
        return tl::unexpected(*error);
    }
    if (result.blessed() == 0 && pass.settings.goldens->all().empty()) {
        return tl::unexpected(comparison->problem.value_or(
            Problem{.cause = "no open hand has a whole result that follows the steps and the rules"}));
    }
    const DiffTally& tally = comparison->tally;
    std::string words = "Wrote " + counted(result.blessed(), "golden") + " from the " +
                        std::string(nameOf(from)) + " to " +
                        QFileInfo(QString::fromStdString(path)).fileName().toStdString() + ".";
    if (const uint64_t hands = tally.differing() - tally.withoutGolden(); hands > 0) {
        words += " " + counted(hands, "hand departs", "hands depart") +
                 " from the rules or from an earlier golden, and got no new one.";
    }
    if (const uint64_t hands = tally.count(Change::NotCompared) + tally.count(Change::Unreadable);
        hands > 0) {
        words += " " + counted(hands, "hand has", "hands have") + " no whole result to approve.";
    }
    return words;
}

} // namespace

OrProblem<std::string> makeGoldens(const std::function<Pass()>& openPass, const GameFit& fit,
                                   const GoldensWanted& wanted, JobControl& job) {
    Pass pass = job.attached(openPass());
    if (QFileInfo(QString::fromStdString(wanted.path)).isDir()) {
        return problemWith(wanted.path, "is a folder. Name a file");
    }
    if (isAmongInputs(wanted.path, pass.paths)) {
        return problemWith(wanted.path, "is among the open hands. Goldens go to a file of their own");
    }
    const auto goldens = goldensSoFar(wanted.path, fit);
    if (!goldens) {
        return tl::unexpected(goldens.error());
    }
    pass.settings.goldens = *goldens;
    const TrackId from = anyHasHarness(job.attached(openPass())) ? TrackId::Harness : TrackId::Resolver;
    if (wanted.few) {
        const auto few = fewHandsAsStrong(job.attached(openPass()), from);
        if (!few) {
            return tl::unexpected(few.error());
        }
        pass.where = *few;
    }
    return addMissingGoldens(pass, from, wanted.path);
}

OrProblem<GameFit> adoptGoldens(GameFit fit, const std::string& path) {
    fit.goldenPaths = {path};
    if (fit.projectPath.empty()) {
        return fit;
    }
    GameFit project;
    return applyProject(fit.projectPath, allFitOptions, project)
        .and_then([&] {
            project.goldenPaths = {path};
            return saveProject(fit.projectPath, project);
        })
        .and_then([&] { return withProjectReadAgain(fit); });
}

} // namespace cascade::gui
