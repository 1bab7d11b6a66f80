#include "app/tasks/check/run_check.h"

#include "app/tasks/check/junit.h"
#include "recorder/game/command_resolver.h"

namespace cascade {
namespace {

struct CheckedPart {
    CheckTally tally;
    std::vector<std::function<void()>> diverged;
    std::vector<JunitReport::Case> junitCases;
};

} // namespace

std::string CheckRun::advice(const CheckSettings& settings) const {
    return tally.mostDiverge() && !settings.gameResolver
               ? "Most hands diverge, so the ruleset may not be this game's. cascade calibrate infers one "
                 "from the recordings."
               : "";
}

void requireJoinedGoldens(const Pass& pass, const CheckTally& tally, PassResult& read) {
    if (tally.hands() > 0 && tally.goldensJoined() == 0) {
        ProblemGate(pass.onProblem)
            .admit({{.place = "--goldens", .cause = "none of them has the spec of any of these hands"}});
        ++read.errors;
    }
}

OrProblem<CheckRun> runCheck(const Pass& pass, const CheckJob& job) {
    std::optional<JunitReport> junit;
    if (!job.junitPath.empty()) {
        auto created = JunitReport::create(job.junitPath);
        if (!created) {
            return tl::unexpected(created.error());
        }
        junit.emplace(std::move(*created));
    }
    const auto note = [&](const Evaluation& evaluation, CheckedPart& part) {
        part.tally.add(evaluation);
        if (junit) {
            part.junitCases.push_back(JunitReport::caseOf(evaluation));
        }
        if (evaluation.verdict.status == Status::Diverged && job.onDiverged) {
            part.diverged.push_back(job.onDiverged(evaluation, part.diverged.size()));
        }
    };
    CheckRun run;
    run.read = runPass<CheckedPart>(pass, note, [&](const CheckedPart& part, const Block&) {
        run.tally.add(part.tally);
        for (const auto& show : part.diverged) {
            show();
        }
        if (junit) {
            junit->append(part.junitCases);
        }
    });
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
