#include "model/triage/grouping.h"

#include "model/text/numbers.h"

#include <fmt/core.h>

#include <algorithm>

namespace cascade {
namespace {

std::vector<std::string> causesOf(const Signature& signature) {
    if (!signature.varyingParameter.empty()) {
        return {fmt::format("unexplained: each hand needs its own value for {}",
                            signature.varyingParameter.text())};
    }
    if (signature.chosen.empty()) {
        return {fmt::format("unexplained: it first goes wrong at {}", signature.diagnosis.symptom.text())};
    }
    std::vector<std::string> causes;
    for (const FaultPtr& fault : signature.chosen) {
        causes.emplace_back(fault->cause.text());
    }
    return causes;
}

/// The causes that could take this one's place in every member.
std::vector<std::string> alternativesTo(const std::string& cause,
                                        const std::vector<const Signature*>& members) {
    std::map<std::pair<double, Name>, size_t> fitsMembers;
    for (const Signature* member : members) {
        std::set<std::pair<double, Name>> own;
        for (const Hypothesis& faults : member->diagnosis.fits) {
            for (const FaultPtr& fault : faults) {
                const auto kept = [&](const FaultPtr& chosen) {
                    return chosen->cause.text() == cause ||
                           std::any_of(faults.begin(), faults.end(), [&](const FaultPtr& f) {
                               return f != fault && f->cause == chosen->cause;
                           });
                };
                if (fault->cause.text() != cause && faults.size() == member->chosen.size() &&
                    std::all_of(member->chosen.begin(), member->chosen.end(), kept)) {
                    own.emplace(fault->assumptions, fault->cause);
                }
            }
        }
        for (const auto& rival : own) {
            ++fitsMembers[rival];
        }
    }
    std::vector<std::string> rivals;
    for (const auto& [rival, count] : fitsMembers) {
        if (count == members.size()) {
            rivals.emplace_back(rival.second.text());
        }
    }
    return rivals;
}

std::string remarkOn(const TriageGroup& group, const std::vector<const Signature*>& members) {
    std::optional<int64_t> bound;
    for (const Signature* member : members) {
        for (const FaultPtr& fault : member->chosen) {
            bound = fault->cause.text() == group.cause ? std::max(bound, fault->bound) : bound;
        }
    }
    const Signature& first = *members.front();
    if (!first.varyingParameter.empty()) {
        return "Each hand fits a number of its own, which proves nothing. For a charm that is code, use "
               "--amounts recorded.";
    }
    if (group.standing == Standing::Candidate) {
        return first.diagnosis.canProve
                   ? "Its number was fitted to these hands, and too little else bears it out."
                   : "Only the score is known, and a wrong score can fit a fault by luck.";
    }
    if (bound) {
        const bool higher = group.cause.find("higher") != std::string::npos;
        return fmt::format("These hands put it at {} or {}.", grouped(higher ? *bound : ~*bound),
                           higher ? "more" : "less");
    }
    return {};
}

void describeGroup(TriageGroup& group, const std::vector<const Signature*>& members) {
    const auto size = [](const Signature* member) {
        return std::tuple(!member->example, member->chosen.size(),
                          member->example ? member->example->events.size() : 0);
    };
    const Signature* best = *std::min_element(members.begin(), members.end(),
                                              [&](auto* a, auto* b) { return size(a) < size(b); });
    group.example = best->example;
    group.exampleFaults = best->chosen;
    group.remark = remarkOn(group, members);
    if (group.standing != Standing::Unexplained) {
        group.alternatives = alternativesTo(group.cause, members);
    }
}

void completeSpread(Spread& spread, const std::set<std::string>& seen) {
    for (const std::string& value : seen) {
        spread.hands.try_emplace(value, 0);
    }
}

} // namespace

void formGroups(const std::vector<Signature>& signatures, const std::set<std::string>& builds,
                const std::set<std::string>& platforms, TriageResult& result) {
    using Key = std::tuple<Standing, Culprit, std::string>;
    std::map<Key, std::vector<const Signature*>> members;
    for (const Signature& signature : signatures) {
        for (std::string& cause : causesOf(signature)) {
            members[{signature.standing, signature.diagnosis.culprit, std::move(cause)}].push_back(
                &signature);
        }
    }
    std::vector<double> pointsBySignature(signatures.size());
    for (const TriageCase& own : result.cases) {
        pointsBySignature[own.signature] += std::abs(own.points);
    }
    std::vector<std::tuple<Standing, int64_t, double, Key>> ranking;
    for (const auto& [key, own] : members) {
        int64_t hands = 0;
        double points = 0;
        for (const Signature* member : own) {
            hands += static_cast<int64_t>(member->count);
            points += pointsBySignature[static_cast<size_t>(member - signatures.data())];
        }
        ranking.emplace_back(std::get<Standing>(key), -hands, -points, key);
    }
    std::sort(ranking.begin(), ranking.end());

    result.groupsBySignature.resize(signatures.size());
    for (const auto& ranked : ranking) {
        const Key& key = std::get<Key>(ranked);
        for (const Signature* member : members[key]) {
            result.groupsBySignature[static_cast<size_t>(member - signatures.data())].push_back(
                static_cast<uint32_t>(result.groups.size()));
        }
        result.groups.push_back(
            {std::get<std::string>(key), std::get<Culprit>(key), std::get<Standing>(key)});
        describeGroup(result.groups.back(), members[key]);
    }
    for (uint32_t index = 0; index < result.cases.size(); ++index) {
        const TriageCase& own = result.cases[index];
        for (const uint32_t at : result.groupsBySignature[own.signature]) {
            TriageGroup& group = result.groups[at];
            group.cases.push_back(index);
            (own.points < 0 ? group.pointsLost : group.pointsGained) += std::abs(own.points);
            if (!own.build.empty()) {
                ++group.builds.hands[std::string(own.build.text())];
            }
            if (!own.platform.empty()) {
                ++group.platforms.hands[std::string(own.platform.text())];
            }
        }
    }
    for (TriageGroup& group : result.groups) {
        completeSpread(group.builds, builds);
        completeSpread(group.platforms, platforms);
    }
}

} // namespace cascade
