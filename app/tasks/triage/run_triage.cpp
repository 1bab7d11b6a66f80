#include "app/tasks/triage/run_triage.h"

#include "app/tasks/triage/reference_rules.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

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
    Triage triage(pass.settings.rules, learnerFor(pass.settings));
    run.read = runPass<TriagePart>(
        pass, [&](const Evaluation& evaluation, TriagePart& part) { part.add(evaluation, triage); },
        [&](TriagePart& part, const Block&) { triage.add(part); });
    run.result = triage.finish();
    return run;
}

} // namespace cascade
