#include "app/tasks/triage/group_merges.h"

#include "model/scoring/lists.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {
namespace {

/// For each group, the position of the one that it is shown in.
std::vector<size_t> hostsOf(const std::vector<TriageGroup>& groups, const TriageNotes& notes) {
    // A merge follows its reports, as a note does, when more of them give a group another key.
    std::map<std::string, std::string> keyToday;
    for (const TriageGroup& group : groups) {
        keyToday[group.key] = group.key;
        for (const std::string& former : group.formerKeys) {
            keyToday.try_emplace(former, group.key);
        }
    }
    const auto today = [&](const std::string& key) { return keyToday.contains(key) ? keyToday[key] : key; };
    std::map<std::string, std::string> into;
    const auto rootOf = [&](std::string key) {
        while (into.contains(key)) {
            key = into[key];
        }
        return key;
    };
    for (const auto& [member, host] : notes.merges()) {
        // A file that was edited by hand may merge in a circle.
        if (rootOf(today(host)) != today(member)) {
            into.try_emplace(today(member), today(host));
        }
    }
    std::map<std::string, size_t> hostByRoot;
    for (size_t position = 0; position < groups.size(); ++position) {
        hostByRoot.try_emplace(groups[position].key, position);
    }
    std::vector<size_t> hosts;
    for (size_t position = 0; position < groups.size(); ++position) {
        const std::string& key = groups[position].key;
        const size_t host = hostByRoot.try_emplace(rootOf(key), position).first->second;
        hosts.push_back(into.contains(key) ? host : position);
    }
    return hosts;
}

void addToSpread(Spread& spread, Name value) {
    if (const auto listed = spread.hands.find(std::string(value.text())); listed != spread.hands.end()) {
        ++listed->second;
    } else if (!value.empty()) {
        ++spread.elsewhere;
    }
}

/// A hand with both bugs counts once.
void foldInto(TriageGroup& host, const TriageGroup& member, const std::vector<TriageCase>& cases) {
    std::set<std::pair<Name, uint64_t>> hands;
    for (const uint32_t index : host.cases) {
        hands.emplace(cases[index].origin.file, cases[index].origin.ordinal);
    }
    for (const uint32_t index : member.cases) {
        if (const TriageCase& own = cases[index]; hands.emplace(own.origin.file, own.origin.ordinal).second) {
            host.cases.push_back(index);
            (own.points < 0 ? host.pointsLost : host.pointsGained) += std::abs(own.points);
            addToSpread(host.builds, own.build);
            addToSpread(host.platforms, own.platform);
        }
    }
    std::ranges::sort(host.cases);
    if (member.inResolver == true) {
        host.inResolver = true;
    }
    host.remark += fmt::format("{}Merged into it by hand: {} ({}, {}).", host.remark.empty() ? "" : " ",
                               member.cause, nameOf(member.standing), counted(member.cases.size(), "hand"));
}

} // namespace

TriageRun withMerges(TriageRun run, const TriageNotes& notes) {
    if (notes.merges().empty()) {
        return run;
    }
    std::vector<TriageGroup> found = std::exchange(run.result.groups, {});
    const std::vector<size_t> hosts = hostsOf(found, notes);
    std::vector<size_t> shown;
    for (size_t position = 0; position < found.size(); ++position) {
        if (hosts[position] == position) {
            shown.push_back(position);
            continue;
        }
        TriageGroup& host = found[hosts[position]];
        run.merged.try_emplace(host.key, MergedGroups{host.cases.size()})
            .first->second.members.push_back(found[position]);
        foldInto(host, found[position], run.result.cases);
    }
    std::ranges::stable_sort(
        shown, {}, [&](size_t own) { return std::pair(found[own].standing, ~found[own].cases.size()); });
    std::vector<uint32_t> rank(found.size());
    for (const size_t position : shown) {
        rank[position] = static_cast<uint32_t>(run.result.groups.size());
        run.result.groups.push_back(std::move(found[position]));
    }
    for (std::vector<uint32_t>& groups : run.result.groupsBySignature) {
        for (const uint32_t position : std::exchange(groups, {})) {
            addOnce(groups, rank[hosts[position]]);
        }
    }
    return run;
}

} // namespace cascade
