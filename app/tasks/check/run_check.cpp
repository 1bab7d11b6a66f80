#include "app/tasks/check/run_check.h"

#include "app/tasks/check/junit.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "recorder/game/command_resolver.h"

namespace cascade {
namespace {

struct CheckedPart {
    CheckTally tally;
    std::vector<std::function<void()>> diverged;
    std::vector<JunitReport::Case> junitCases;
};

/// Whether a survey of the whole input could find something in this hand that the strict guess does not show.
bool needsTheSurvey(const Evaluation& evaluation, const Profile& guess) {
    const Track* track = trustedTrack(evaluation);
    if (track == nullptr || evaluation.error) {
        return false;
    }
    const bool mayBeUnscaled = evaluation.hand.spec.hitCount > 0 &&
                               evaluation.conventions.longGameBeat == LongGameBeat::Trace &&
                               giftThatMayBeUnscaled(evaluation.spec(), *track);
    return mayBeUnscaled || !guess.conventions.contains(Profile::statedBy(evaluation.rules()));
}

/// A healthy run is read once this way, where a survey and then the check would read it twice. It gives up,
/// having told nobody anything, at the first hand that does not agree or that a survey would have to count.
std::optional<CheckRun> checkIfAllAgree(Pass pass, Profile guess) {
    std::atomic<bool> gaveUp = false;
    std::vector<Problem> warnings;
    const auto tell = std::exchange(pass.onProblem, [&](const Problem& problem) {
        problem.isError() ? void(gaveUp = true) : warnings.push_back(problem);
    });
    const auto where = std::exchange(pass.where, nullptr);
    pass.settings.profile = std::move(guess);
    pass.cancelled = &gaveUp;
    CheckRun run{.profile = pass.settings.profile};
    struct HealthyPart {
        CheckTally tally;
        RunFollower runs;
    };
    RunFollower runs;
    run.read = runPass<HealthyPart>(
        pass,
        [&](const Evaluation& evaluation, HealthyPart& part) {
            if (!evaluation.error) {
                part.runs.add(evaluation.hand, evaluation.rules());
            }
            if (evaluation.verdict.status == Status::Diverged ||
                needsTheSurvey(evaluation, pass.settings.profile)) {
                gaveUp = true;
            } else if (!where || where(evaluation)) {
                part.tally.add(evaluation);
            }
        },
        [&](HealthyPart& part, const Block&) {
            run.tally.add(part.tally);
            runs.add(std::move(part.runs));
            if (runs.foundAny() || !runs.conclusive()) {
                gaveUp = true;
            }
        });
    if (gaveUp) {
        return std::nullopt;
    }
    run.profile.runs = std::make_shared<const FollowedRuns>(runs.result());
    if (tell) {
        std::ranges::for_each(warnings, tell);
    }
    return run;
}

CheckRun checkInFull(const Pass& pass, const CheckJob& job, std::optional<JunitReport>& junit) {
    const auto note = [&](const Evaluation& evaluation, CheckedPart& part) {
        part.tally.add(evaluation);
        if (junit) {
            part.junitCases.push_back(JunitReport::caseOf(evaluation));
        }
        if (evaluation.verdict.status == Status::Diverged && job.onDiverged) {
            part.diverged.push_back(job.onDiverged(evaluation, part.diverged.size()));
        }
    };
    CheckRun run{.profile = pass.settings.profile};
    run.read = runPass<CheckedPart>(pass, note, [&](const CheckedPart& part, const Block&) {
        run.tally.add(part.tally);
        for (const auto& show : part.diverged) {
            show();
        }
        if (junit) {
            junit->append(part.junitCases);
        }
    });
    return run;
}

} // namespace

void requireJoinedGoldens(const Pass& pass, const CheckTally& tally, PassResult& read) {
    if (tally.hands() > 0 && tally.goldensJoined() == 0) {
        ProblemGate(pass.onProblem)
            .admit({{.place = "--goldens", .cause = "none of them has the spec of any of these hands"}});
        ++read.errors;
    }
}

OrProblem<CheckRun> runCheck(Pass pass, const CheckJob& job) {
    std::optional<JunitReport> junit;
    if (!job.junitPath.empty()) {
        auto created = JunitReport::create(job.junitPath);
        if (!created) {
            return tl::unexpected(created.error());
        }
        junit.emplace(std::move(*created));
    }
    pass.needsFrames = false;
    ProfileSettler settler(pass);
    const auto guess = junit || pass.source ? std::nullopt : settler.strictGuess();
    std::optional<CheckRun> healthy = guess ? checkIfAllAgree(pass, *guess) : std::nullopt;
    if (!healthy) {
        settler.finish();
    }
    CheckRun run = healthy ? std::move(*healthy) : checkInFull(pass, job, junit);
    if (job.goldensMustMatch) {
        requireJoinedGoldens(pass, run.tally, run.read);
    }
    if (const auto confirmed = junit ? confirmAnswers(pass.settings) : OrProblem<void>(); !confirmed) {
        ProblemGate(pass.onProblem).admit({confirmed.error()});
        ++run.read.errors;
    }
    if (junit) {
        const uint64_t handErrors = std::min(run.read.errors, run.tally.count(Status::Error));
        run.junitSaved = junit->commit(run.tally, run.read.errors - handErrors);
    }
    return run;
}

} // namespace cascade
