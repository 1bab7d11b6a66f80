#include "app/tasks/triage/run_triage.h"

#include "app/tasks/triage/reference_rules.h"
#include "model/laws/run_hand.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <numeric>

namespace cascade {

std::string_view TriageRun::commentOn(const TriageCase& report) const {
    const auto found = comments.find({report.origin.file, report.origin.ordinal});
    return found != comments.end() ? std::string_view(found->second) : "";
}

std::string TriageRun::summary() const {
    const CheckTally& tally = result.tally;
    const auto number = [&](Status status) {
        return grouped(static_cast<int64_t>(reports[static_cast<size_t>(status)]));
    };
    const uint64_t all = std::reduce(reports.begin(), reports.end());
    std::vector<std::string> standings;
    for (const Standing standing : {Standing::Explained, Standing::Candidate, Standing::Unexplained}) {
        const auto count =
            std::count_if(result.groups.begin(), result.groups.end(),
                          [&](const TriageGroup& group) { return group.standing == standing; });
        if (count > 0) {
            standings.push_back(fmt::format("{} {}", grouped(count), nameOf(standing)));
        }
    }
    std::string text = fmt::format(
        "{}: no fault found in {}, and {}",
        counted(all, "report") + (all != tally.hands() ? " of " + counted(tally.hands(), "hand") : ""),
        number(Status::Agrees),
        counted(reports[static_cast<size_t>(Status::Diverged)], "diverges", "diverge"));
    text += standings.empty()
                ? "."
                : fmt::format(", in {} ({}).", counted(result.groups.size(), "group"), listed(standings));
    if (reports[static_cast<size_t>(Status::Unchecked)] > 0) {
        text += fmt::format(" {} had nothing to compare.", number(Status::Unchecked));
    }
    if (!result.impure.empty()) {
        text += fmt::format(" The game's resolver is not pure: asked twice, it differs on {}.",
                            printable(listed(mapped(
                                result.impure, [](Subject own) { return effectName(own.place, own.id); }))));
    }
    if (read.errors > 0) {
        text += fmt::format(" {} could not be checked.",
                            counted(read.errors, "record or file", "records or files"));
    }
    return text;
}

TriageRun runTriage(Pass pass) {
    constexpr size_t mostProblemsKept = 50;
    constexpr size_t mostCommentsKept = 100'000;
    constexpr size_t longestComment = 1000;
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
    Triage triage(pass.settings, learnerFor(pass.settings));
    struct Batch {
        TriagePart reports;
        decltype(run.comments) comments;
        std::vector<std::pair<uint64_t, Status>> inRuns;
    };
    std::unordered_map<uint64_t, EnumSet<Status>> runs;
    std::array<uint64_t, statusNames.size()> handsInRuns{};
    run.read = runPass<Batch>(
        pass,
        [&](const Evaluation& evaluation, Batch& batch) {
            batch.reports.add(evaluation, triage);
            const Hand& hand = evaluation.hand;
            if (const auto place = evaluation.error ? std::nullopt : runPlaceOf(hand)) {
                batch.inRuns.emplace_back(place->run, evaluation.verdict.status);
            }
            if (evaluation.verdict.status == Status::Diverged && !hand.metaValue("note").empty()) {
                batch.comments[{hand.origin.file, hand.origin.ordinal}] =
                    hand.metaValue("note").substr(0, longestComment);
            }
        },
        [&](Batch& batch, const Block&) {
            triage.add(batch.reports);
            for (const auto& [key, status] : batch.inRuns) {
                runs[key].add(status);
                ++handsInRuns[static_cast<size_t>(status)];
            }
            if (run.comments.size() < mostCommentsKept) {
                run.comments.merge(batch.comments);
            }
        });
    run.result = triage.finish();
    for (size_t status = 0; status < run.reports.size(); ++status) {
        run.reports[status] = run.result.tally.count(static_cast<Status>(status)) - handsInRuns[status];
    }
    for (const auto& [key, seen] : runs) {
        const Status worst = seen.has(Status::Diverged)
                                 ? Status::Diverged
                                 : (seen.has(Status::Agrees) ? Status::Agrees : Status::Unchecked);
        ++run.reports[static_cast<size_t>(worst)];
    }
    return run;
}

} // namespace cascade
