#include "model/triage/triage_result.h"

#include "model/scoring/dart_math.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade {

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
    case Standing::Explained: return fmt::format("Cause, proven by re-running the hand: {}.", what);
    case Standing::Candidate: return fmt::format("Candidate cause, not proven: {}.", what);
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
    for (Diagnosis& diagnosis : diagnose(evaluation)) {
        Finding finding{diagnosis.culprit, Standing::Explained};
        Hypothesis fromExamples;
        for (auto at = first;
             at != casesByOrigin.end() && place(cases[*at].origin) == place(origin) && finding.causes.empty();
             ++at) {
            for (const uint32_t index : groupsBySignature[cases[*at].signature]) {
                if (const TriageGroup& group = groups[index]; group.culprit == diagnosis.culprit) {
                    finding.causes.push_back(group.cause);
                    finding.standing = std::max(finding.standing, group.standing);
                    fromExamples = group.exampleFaults;
                }
            }
        }
        if (finding.causes.empty()) {
            continue;
        }
        const auto isChosen = [&](const Hypothesis& faults) {
            return std::all_of(faults.begin(), faults.end(), [&](const FaultPtr& fault) {
                return std::count(finding.causes.begin(), finding.causes.end(), fault->cause.text()) > 0;
            });
        };
        const auto own = std::find_if(diagnosis.fits.begin(), diagnosis.fits.end(), isChosen);
        // A number fitted on other hands is not among this hand's own fits.
        std::erase_if(fromExamples, [&](const FaultPtr& fault) { return !isChosen({fault}); });
        finding.faults = own != diagnosis.fits.end() ? *own : fromExamples;
        findings.push_back(std::move(finding));
    }
    return findings;
}

} // namespace cascade
