#include "model/causes/many_hands/triage_result.h"

#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cascade {

namespace {

/// The hand's own reading of the group's fault. What was learned from other hands is not among its own fits.
void addFaultOf(const TriageGroup& group, const Diagnosis& diagnosis, Hypothesis& into) {
    const auto isTheGroups = [&](const FaultPtr& fault) {
        return group.key.substr(group.key.find('/') + 1) == fault->key();
    };
    const auto example = std::ranges::find_if(group.exampleFaults, isTheGroups);
    if (example == group.exampleFaults.end()) {
        return;
    }
    into.push_back(*example);
    for (const Hypothesis& faults : diagnosis.fits) {
        for (const FaultPtr& own : faults) {
            into.back() = !into.back()->rule && own->key() == into.back()->key() ? own : into.back();
        }
    }
}

} // namespace

std::string Spread::text() const {
    constexpr size_t mostNamed = 8;
    std::vector<std::string> with;
    std::vector<std::string> without;
    for (const auto& [name, count] : hands) {
        auto& list = count > 0 ? with : without;
        if (list.size() <= mostNamed) {
            list.push_back(
                list.size() == mostNamed ? "…" : (count > 0 ? fmt::format("{} ({})", name, count) : name));
        }
    }
    if (with.empty()) {
        return {};
    }
    return fmt::format("{}{}{}", fmt::join(with, ", "), without.empty() ? "" : "; not ",
                       fmt::join(without, ", "));
}

std::string TriageGroup::pointsText() const {
    if (culprit == Culprit::Engine) {
        return "not known";
    }
    std::vector<std::string> parts;
    if (pointsLost > 0) {
        parts.push_back(counted(static_cast<uint64_t>(clampToInt(pointsLost)), "point") + " lost");
    }
    if (pointsGained > 0) {
        parts.push_back(counted(static_cast<uint64_t>(clampToInt(pointsGained)), "point") + " gained");
    }
    return parts.empty() ? "no score changed" : listed(parts);
}

std::string Finding::sentence() const {
    const std::string what = fmt::format("{}", fmt::join(causes, "; and "));
    switch (standing) {
    case Standing::Explained: return fmt::format("Cause: {}.", what);
    case Standing::Candidate: return fmt::format("Candidate cause: {}.", what);
    case Standing::Unexplained: break;
    }
    return capitalised(what) + ".";
}

std::vector<Finding> TriageResult::findingsFor(const Evaluation& evaluation) const {
    const Origin& origin = evaluation.hand.origin;
    const auto place = [](const Origin& at) { return std::pair(at.file, at.ordinal); };
    const auto first = std::partition_point(casesByOrigin.begin(), casesByOrigin.end(), [&](uint32_t i) {
        return place(cases[i].origin) < place(origin);
    });
    std::vector<Finding> findings;
    std::vector<Diagnosis> diagnoses = diagnose(evaluation);
    if (evaluation.verdict.blame.has(Culprit::Engine)) {
        diagnoses.push_back({.culprit = Culprit::Engine});
    }
    for (const Diagnosis& diagnosis : diagnoses) {
        Finding finding{diagnosis.culprit, Standing::Explained};
        for (auto at = first;
             at != casesByOrigin.end() && place(cases[*at].origin) == place(origin) && finding.causes.empty();
             ++at) {
            for (const uint32_t index : groupsBySignature[cases[*at].signature]) {
                if (const TriageGroup& group = groups[index]; cases[*at].culprit == diagnosis.culprit) {
                    append(finding.rivals, group.rivals);
                    finding.key = finding.causes.empty() ? group.key : finding.key;
                    finding.causes.push_back(group.cause);
                    finding.standing = std::max(finding.standing, group.standing);
                    append(finding.condition, group.condition);
                    finding.learned = learned;
                    addFaultOf(group, diagnosis, finding.faults);
                }
            }
        }
        if (finding.causes.empty()) {
            continue;
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

} // namespace cascade
