#include "app/tasks/triage/group_story.h"

#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace cascade {
namespace {

/// It says nothing of the hands that were merged in.
std::string evidenceText(const TriageRun& run, const TriageGroup& group) {
    const bool merged = run.merged.contains(group.key);
    const size_t count = merged ? run.merged.at(group.key).ownHands : group.cases.size();
    const bool one = count == 1;
    const std::string whose = merged ? "its own" : "the";
    const std::string hands = one ? whose + " hand" : "each of " + whose + " " + counted(count, "hand");
    if (group.culprit == Culprit::Engine && group.standing == Standing::Explained) {
        return fmt::format("With this slip, the state of {} comes out as it was recorded.", hands);
    }
    switch (group.standing) {
    case Standing::Explained:
        return fmt::format("Re-run with this fault, {} comes out as it was recorded.", hands);
    case Standing::Candidate:
        return fmt::format("This fault fits {}, but the evidence does not settle it.", hands);
    case Standing::Unexplained: break;
    }
    return fmt::format("No fault was found that accounts for {}.", one || merged ? hands : "these hands");
}

} // namespace

std::string_view atFault(const TriageGroup& group) {
    if (group.undecided) {
        return "either track";
    }
    return group.culprit == Culprit::Ui ? "UI" : nameOf(group.culprit);
}

std::string groupInBrief(const TriageGroup& group) {
    return fmt::format("{} · {} at fault · {}", nameOf(group.standing), atFault(group),
                       counted(group.cases.size(), "hand"));
}

std::string returnText(const TriageGroup& group, const BugNote& note) {
    const std::vector<std::string> builds = returnedIn(note, group);
    return !hasRegressed(note, group)
               ? ""
               : fmt::format("in {}, though marked {}", builds.empty() ? "today's code" : listed(builds),
                             note.statusText());
}

std::string todayText(const TriageGroup& group) {
    return !group.inResolver ? "" : (*group.inResolver ? "still has it" : "does not have it");
}

std::string rivalsText(const TriageGroup& group) {
    constexpr size_t mostNamed = 4;
    std::vector<std::string> rivals = group.alternatives;
    if (rivals.size() > mostNamed + 1) {
        rivals.resize(mostNamed);
        rivals.push_back(fmt::format("{} more", group.alternatives.size() - mostNamed));
    }
    return fmt::format("{}", fmt::join(rivals, "; "));
}

std::vector<std::string> reasonsToBelieve(const TriageRun& run, const TriageGroup& group) {
    const TriageResult& result = run.result;
    std::vector<std::string> reasons{"Seen: " + group.seen, evidenceText(run, group)};
    const auto withAnother = std::ranges::count_if(group.cases, [&](uint32_t index) {
        return result.groupsBySignature[result.cases[index].signature].size() > 1;
    });
    if (withAnother > 0) {
        reasons.back() += fmt::format(" In {} a second bug is at work too, which has its own group.",
                                      counted(static_cast<uint64_t>(withAnother), "hand"));
    }
    if (!group.remark.empty()) {
        reasons.push_back(group.remark);
    }
    if (group.inResolver) {
        reasons.push_back("Today's code " + todayText(group) + ".");
    }
    if (!group.alternatives.empty()) {
        reasons.push_back("Not ruled out: " + rivalsText(group) + ".");
    }
    return reasons;
}

std::string pointsInBrief(const TriageGroup& group) {
    std::vector<std::string> parts;
    for (const double points : {-group.pointsLost, group.pointsGained}) {
        if (points != 0) {
            parts.push_back(signedGrouped(clampToInt(points)));
        }
    }
    return parts.empty() ? (group.culprit == Culprit::Engine ? "?" : "0")
                         : fmt::format("{}", fmt::join(parts, " "));
}

std::vector<uint32_t> reportsOf(const TriageRun& run, const TriageGroup& group) {
    std::vector<uint32_t> reports = group.cases;
    std::stable_partition(reports.begin(), reports.end(),
                          [&](uint32_t index) { return !run.commentOn(run.result.cases[index]).empty(); });
    return reports;
}

std::string aboutReport(const TriageCase& report) {
    std::vector<std::string> parts{report.id, std::string(report.build.text()),
                                   std::string(report.platform.text())};
    if (report.points != 0) {
        parts.push_back(counted(static_cast<uint64_t>(clampToInt(std::abs(report.points))), "point") +
                        (report.points < 0 ? " lost" : " gained"));
    }
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " · "));
}

std::vector<SpreadBar> barsOf(const Spread& spread) {
    std::vector<SpreadBar> bars;
    bars.reserve(spread.hands.size());
    for (const auto& [name, hands] : spread.hands) {
        bars.push_back({name, hands});
    }
    std::ranges::stable_sort(bars, std::greater(), &SpreadBar::hands);
    SpreadBar rest{"others", spread.elsewhere, true};
    for (; bars.size() > mostSpreadBars; bars.pop_back()) {
        rest.hands += bars.back().hands;
    }
    if (bars.empty() || bars.front().hands + rest.hands == 0) {
        return {};
    }
    std::ranges::stable_sort(bars, isEarlierBuild, &SpreadBar::name);
    if (rest.hands > 0) {
        bars.push_back(rest);
    }
    return bars;
}

} // namespace cascade
