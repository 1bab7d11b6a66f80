#include "app/session/changes/change_request.h"

#include "app/session/changes/track_scan.h"
#include "app/tasks/balance/edit_rules.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "model/text/numbers.h"

#include <QDir>

#include <utility>

namespace cascade::gui {
namespace {

std::string lastPartOf(const std::string& path) {
    return QDir(QString::fromStdString(path)).dirName().toStdString();
}

std::string firstAndMore(const std::vector<std::string>& paths) {
    return lastPartOf(paths.front()) +
           (paths.size() > 1 ? " and " + std::to_string(paths.size() - 1) + " more" : "");
}

} // namespace

bool hasGoldens(const OpenHands& hands) {
    return hands.settings()->goldens || hands.tally().withGolden() > 0;
}

uint64_t Changes::changedHands() const {
    return comparison->tally.differing() - comparison->tally.withoutGolden();
}

ChangeRequest::ChangeRequest(const OpenHands& hands)
    : openPass_(hands.passMaker()), fit_(hands.fit()), openHandsHaveGoldens_(hands.tally().withGolden() > 0) {
}

OrProblem<Changes> ChangeRequest::run(JobControl& job, const ComparisonTerms& terms) const {
    if (!against || holdsGoldens(*against)) {
        return ofGoldens(job, terms);
    }
    return against == Against::OtherRun ? ofOtherRun(job, terms) : ofOtherRules(job, terms);
}

Changes ChangeRequest::ofGoldens(JobControl& job, const ComparisonTerms& terms) const {
    Pass pass = job.attached(openPass_());
    const bool inSetting = pass.settings.goldens && !fit_.goldenPaths.empty();
    const bool gameAnswers = pass.settings.gameResolver != nullptr;
    const Against best = !gameAnswers && openHandsHaveGoldens_ && anyHasHarness(job.attached(openPass_()))
                             ? Against::OpenRun
                             : Against::Resolver;
    const bool gameIsHeard = gameAnswers || best == Against::OpenRun || !inSetting;
    Changes changes{.against = against.value_or(best),
                    .about = inSetting ? "Goldens: " + firstAndMore(fit_.goldenPaths) + "."
                                       : "Goldens: the open hands’ own.",
                    .goldenPaths = inSetting ? fit_.goldenPaths : pass.paths,
                    .destination = {inSetting ? fileForNewGoldens(fit_.goldenPaths) : "", fit_.rulesPath}};
    changes.speaksForTheGame = changes.against == best && gameIsHeard && fit_.unapprovedResolver.empty();

    const bool byResolver = changes.against == Against::Resolver;
    if (inSetting && byResolver) {
        pass.paths = fit_.goldenPaths;
        pass.source = nullptr;
        pass.settings.goldens = nullptr;
        pass.settings.profile = {};
        settleProfile(pass);
    }
    // Without a Goldens setting, goldens are saved into the compared files. A file that has none is a batch
    // run, which must not be rewritten.
    if (const size_t files = pass.settings.goldens ? 0 : leaveOutFilesWithoutGoldens(pass); files > 0) {
        changes.about +=
            " " + counted(files, "file without any was", "files without any were") + " left out.";
    }
    changes.rulesStoodIn = byResolver && !gameAnswers;
    if (changes.rulesStoodIn) {
        changes.about += " Your game was not asked: the steps and the rules stood in for its resolver.";
    }
    changes.comparison = compareWithGoldens(pass, byResolver ? TrackId::Resolver : TrackId::Harness, terms);
    return changes;
}

OrProblem<Changes> ChangeRequest::ofOtherRun(JobControl& job, const ComparisonTerms& terms) const {
    const Pass open = job.attached(openPass_());
    RunSides sides{{open.settings, track}, {open.settings, track}};
    Pass other = open;
    other.paths = {otherPath};
    other.source = nullptr;
    if (track == TrackId::Resolver) {
        other.settings.profile = {};
        settleProfile(other);
        (swapped ? sides.a : sides.b).settings = other.settings;
    }
    return between(swapped ? compareRuns(other, open, sides, terms) : compareRuns(open, other, sides, terms),
                   open.paths.size() == 1 ? lastPartOf(open.paths.front()) : "the open hands",
                   lastPartOf(otherPath));
}

OrProblem<Changes> ChangeRequest::ofOtherRules(JobControl& job, const ComparisonTerms& terms) const {
    const bool ofEdits = against == Against::Edits;
    const Pass open =
        job.attached(ofEdits && beforeEdits ? underRules(openPass_(), beforeEdits) : openPass_());
    std::vector<Problem> warnings;
    auto book = ofEdits ? RuleBook{.given = {edited}} : loadRuleBook(otherPath, warnings);
    return book.map([&](const RuleBook& rules) {
        RunSides sides = sidesUnder(open.settings, rules);
        if (swapped) {
            std::swap(sides.a, sides.b);
        }
        return between(compareRuns(open, std::nullopt, sides, terms), "the present rules",
                       ofEdits ? "the edited rules" : lastPartOf(otherPath));
    });
}

Changes ChangeRequest::between(RunComparisonPtr comparison, std::string open, std::string other) const {
    if (swapped) {
        open.swap(other);
    }
    return {*against, std::move(comparison), "A is " + open + ", B is " + other + ".", open, other};
}

} // namespace cascade::gui
