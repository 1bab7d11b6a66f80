#include "model/causes/many_hands/fault_pool.h"

#include "model/causes/one_hand/scoring_search.h"
#include "model/causes/one_hand/trial.h"

#include <bit>

namespace cascade {
namespace {

/// These keep the time for a report, and the memory, flat however many diverge.
constexpr size_t mostSighted = 16'384;
constexpr size_t mostBugsTried = 64;
constexpr size_t mostBugsCombined = 8;
/// Nearly any score can be had from some round number, and two now and then from the same one.
constexpr size_t scoresToShareAGuess = 3;

bool isAboutScoring(const Report& report) {
    return report.diagnosis.culprit != Culprit::Ui && report.diagnosis.answers == 0;
}

Faults singleFaultsOf(const Report& report) {
    Faults faults = report.guesses;
    for (const Hypothesis& fit : report.diagnosis.fits) {
        if (fit.size() == 1 && fit[0]->kind->bend != nullptr && !fit[0]->onScreen) {
            faults.push_back(fit[0]);
        }
    }
    return faults;
}

/// Those whose bits are set; or none if two are of one effect or one step, which has but one bug.
std::vector<const Rivals*> bugsThatGoTogether(const std::vector<const Rivals*>& bugs, unsigned subset) {
    std::vector<const Rivals*> chosen;
    std::set<std::string> parts;
    for (size_t i = 0; subset >> i != 0; ++i) {
        if ((subset >> i & 1U) == 0) {
            continue;
        }
        const Fault& fault = *bugs[i]->front();
        const std::string part =
            fault.subject.empty() ? std::string(fault.kind->key) : effectKey(fault.place, fault.subject);
        if (!parts.insert(part).second) {
            return {};
        }
        chosen.push_back(bugs[i]);
    }
    return chosen;
}

/// Adds the likeliest fault of each bug, and each way to swap one for a rival, if they give the evidence.
void addFits(const std::vector<const Rivals*>& bugs, const Evidence& evidence, Trial& trial,
             std::vector<Hypothesis>& fits) {
    const Hypothesis likeliest = mapped(bugs, [](const Rivals* own) { return own->front(); });
    for (size_t i = 0; i < bugs.size(); ++i) {
        Hypothesis faults = likeliest;
        for (const FaultPtr& rival : *bugs[i]) {
            faults[i] = rival;
            if (trial.run(evidence, faults).whole()) {
                addOnce(fits, faults);
            }
        }
    }
}

} // namespace

std::vector<Hypothesis> fitsAmong(std::span<const Rivals> bugs, const Evidence& evidence) {
    Trial trial;
    std::vector<Hypothesis> fits;
    if (trial.run(evidence, nullptr).whole()) {
        return fits;
    }
    const Events right = trial.events();
    std::vector<const Rivals*> atWork;
    std::vector<const Rivals*> ofTheSteps;
    for (const Rivals& bug : bugs) {
        const Fault& fault = *bug.front();
        trial.runAsIs(evidence, &fault);
        if (trial.events() != right) {
            atWork.push_back(&bug);
            addFits({&bug}, evidence, trial, fits);
        } else if (fault.subject.empty()) {
            // It may show only beside another, as a lower cap does beside a stronger charm.
            ofTheSteps.push_back(&bug);
        }
    }
    append(atWork, ofTheSteps);
    const unsigned subsets = 1U << std::min(atWork.size(), mostBugsCombined);
    for (int size = 2; fits.empty() && evidence.detailed() && 1U << size <= subsets; ++size) {
        for (unsigned subset = 0; subset < subsets; ++subset) {
            if (std::popcount(subset) == size) {
                addFits(bugsThatGoTogether(atWork, subset), evidence, trial, fits);
            }
        }
    }
    return fits;
}

void FaultPool::note(const Report& report) {
    const size_t spec = std::hash<std::string>()(identityOf(report.evaluation->hand.spec));
    for (const FaultPtr& fault : singleFaultsOf(report)) {
        if (const std::string key = fault->key(); sighted_.size() < mostSighted || sighted_.contains(key)) {
            Sighted& own = sighted_[key];
            own.specs.insert(spec);
            own.inDetail |= report.diagnosis.canProve;
        }
    }
}

void FaultPool::extend(std::span<Report> reports) {
    for (const Report& report : reports) {
        if (isAboutScoring(report)) {
            note(report);
        }
    }
    const auto rank = [&](const FaultPtr& fault) {
        const auto own = sighted_.find(fault->key());
        const bool credible = own != sighted_.end() &&
                              (own->second.inDetail || own->second.specs.size() >= scoresToShareAGuess);
        return std::pair(credible ? own->second.specs.size() : 0, -fault->assumptions());
    };
    for (const Report& report : reports) {
        Rivals rivals = isAboutScoring(report) ? singleFaultsOf(report) : Faults();
        std::erase_if(rivals, [&](const FaultPtr& fault) { return rank(fault).first == 0; });
        if (!rivals.empty()) {
            std::ranges::iter_swap(rivals.begin(), std::ranges::max_element(rivals, {}, rank));
            bugs_.try_emplace(rivals[0]->key(), rivals);
        }
    }
    std::vector<Rivals> commonest = mapped(bugs_, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(commonest, std::greater(), [&](const Rivals& own) { return rank(own[0]); });
    commonest.resize(std::min(commonest.size(), mostBugsTried));
    const auto hands = mapped(commonest, [&](const Rivals& own) { return rank(own[0]).first; });
    for (Report& report : reports) {
        if (!isAboutScoring(report)) {
            continue;
        }
        // A fault that only this report shows may be two others' doing.
        std::vector<Rivals> others;
        for (size_t i = 0; i < commonest.size(); ++i) {
            if (hands[i] > 1 || !contains(report.diagnosis.fits, Hypothesis{commonest[i][0]})) {
                others.push_back(commonest[i]);
            }
        }
        for (Hypothesis& faults : fitsAmong(others, Evidence(*report.evaluation, report.diagnosis.track))) {
            addOnce(report.diagnosis.fits, std::move(faults));
        }
    }
}

} // namespace cascade
