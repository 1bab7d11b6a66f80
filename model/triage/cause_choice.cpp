#include "model/triage/cause_choice.h"

#include <algorithm>
#include <cmath>

#include <queue>
#include <set>

namespace cascade {
namespace {

using CauseKey = std::pair<Culprit, Name>;

struct CauseEvidence {
    FaultPtr fault;
    /// The signatures that it fits alone.
    std::vector<Signature*> fitted;
    /// Reports that it fits as one of a pair, and reports given to it.
    uint64_t inPairs = 0;
    uint64_t chosenFor = 0;
    bool contested = false;
    double plausibility = 0;
    std::set<int> circumstances;
};
using Causes = std::map<CauseKey, CauseEvidence>;

Causes gatherCauses(std::vector<Signature>& signatures) {
    Causes causes;
    for (Signature& signature : signatures) {
        std::set<Name> paired;
        for (const Hypothesis& faults : signature.diagnosis.fits) {
            for (const FaultPtr& fault : faults) {
                CauseEvidence& cause = causes[{signature.diagnosis.culprit, fault->cause}];
                if (!cause.fault || fault->bound > cause.fault->bound) {
                    cause.fault = fault;
                }
                cause.contested |= signature.diagnosis.fits.size() > 1;
                if (faults.size() == 1) {
                    cause.fitted.push_back(&signature);
                } else if (paired.insert(fault->cause).second) {
                    cause.inPairs += signature.count;
                }
            }
        }
    }
    return causes;
}

/// The open reports that it fits: those that could prove it, then all.
std::pair<uint64_t, uint64_t> coverageOf(const CauseEvidence& cause) {
    std::pair<uint64_t, uint64_t> coverage;
    for (const Signature* signature : cause.fitted) {
        const uint64_t open = signature->chosen.empty() ? signature->count : 0;
        coverage.first += signature->diagnosis.canProve ? open : 0;
        coverage.second += open;
    }
    return coverage;
}

/// What faults would do to the hands that were scored rightly, which stand for ordinary play.
class OrdinaryPlay {
public:
    explicit OrdinaryPlay(const std::vector<HealthyHand>& hands) : hands_(hands) {
        right_.reserve(hands.size());
        for (size_t i = 0; i < hands.size(); ++i) {
            right_.push_back(under({}, i));
        }
    }

    /// On how many hands `fault` would show, and on how many of those `rival` would look the same.
    std::pair<double, double> showings(const FaultPtr& fault, const FaultPtr& rival = {}) const {
        std::pair<double, double> counts;
        for (size_t i = 0; i < hands_.size(); ++i) {
            if (const auto bent = under({fault}, i); bent != right_[i]) {
                ++counts.first;
                counts.second += rival && under({rival}, i) == bent ? 1 : 0;
            }
        }
        return counts;
    }

private:
    std::optional<Events> under(const Hypothesis& faults, size_t i) const {
        return resolveUnder(faults, hands_[i].spec, hands_[i].conventions);
    }

    const std::vector<HealthyHand>& hands_;
    std::vector<std::optional<Events>> right_;
};

/// The log-likelihood of a bug that strikes some share of the hands it could, less its assumptions.
void weigh(Causes& causes, const OrdinaryPlay& play) {
    std::set<Name> provenOnSomeTrack;
    for (const auto& [key, cause] : causes) {
        if (coverageOf(cause).first > 0) {
            provenOnSomeTrack.insert(key.second);
        }
    }
    for (auto& [key, cause] : causes) {
        // A bug that a harness has shown is no new assumption for a player's bare score.
        const bool known = coverageOf(cause).first == 0 && provenOnSomeTrack.contains(key.second);
        const auto struck = static_cast<double>(coverageOf(cause).second);
        const double spared =
            cause.contested && cause.fault->bend && struck > 1 ? play.showings(cause.fault).first : 0;
        const double share = struck / (struck + spared);
        const double likelihood = spared > 0 ? struck * std::log(share) + spared * std::log(1 - share) : 0;
        constexpr double costOfAssumption = 3;
        cause.plausibility = likelihood - costOfAssumption * cause.fault->assumptions * (known ? 0.25 : 1);
    }
}

void give(Signature& signature, CauseEvidence& cause) {
    const auto& fits = signature.diagnosis.fits;
    signature.chosen = *std::find_if(fits.begin(), fits.end(), [&](const Hypothesis& faults) {
        return faults.size() == 1 && faults[0]->cause == cause.fault->cause;
    });
    cause.chosenFor += signature.count;
}

/// Greedy set cover. Coverage only falls, so a stale entry is put back with its new rank.
void chooseSingles(Causes& causes) {
    using Ranked = std::tuple<std::pair<uint64_t, uint64_t>, double, size_t>;
    std::vector<CauseEvidence*> all;
    std::priority_queue<Ranked> queue;
    for (auto& [key, cause] : causes) {
        queue.emplace(coverageOf(cause), cause.plausibility, all.size());
        all.push_back(&cause);
    }
    while (!queue.empty()) {
        Ranked top = queue.top();
        queue.pop();
        CauseEvidence& cause = *all[std::get<2>(top)];
        if (const auto coverage = coverageOf(cause); coverage != std::get<0>(top)) {
            std::get<0>(top) = coverage;
            queue.push(top);
            continue;
        }
        for (Signature* signature : cause.fitted) {
            if (signature->chosen.empty()) {
                give(*signature, cause);
            }
        }
    }
}

/// The first of the signature's single fits that passes `wanted`; null if none does.
template <class Test> CauseEvidence* findFit(const Signature& signature, Causes& causes, const Test& wanted) {
    for (const Hypothesis& faults : signature.diagnosis.fits) {
        CauseEvidence& cause = causes.at({signature.diagnosis.culprit, faults[0]->cause});
        if (faults.size() == 1 && wanted(cause)) {
            return &cause;
        }
    }
    return nullptr;
}

/// Counting reports favours a far-fetched cause that also fits one stray report of another bug. So each
/// chosen cause has to be the most plausible for the reports that no other chosen cause explains, and is
/// dropped if there are none.
void replaceFarFetchedCauses(Causes& causes) {
    for (auto& entry : causes) {
        CauseEvidence& chosen = entry.second;
        const auto anotherChosen = [&](const CauseEvidence& other) {
            return other.chosenFor > 0 && &other != &chosen;
        };
        std::vector<Signature*> own;
        std::map<Name, size_t> fitsExclusive;
        size_t exclusive = 0;
        for (Signature* signature : chosen.fitted) {
            if (signature->chosen[0]->cause != entry.first.second) {
                continue;
            }
            own.push_back(signature);
            if (signature->diagnosis.canProve && findFit(*signature, causes, anotherChosen) == nullptr) {
                ++exclusive;
                for (const Hypothesis& faults : signature->diagnosis.fits) {
                    fitsExclusive[faults[0]->cause] += faults.size() == 1 ? 1 : 0;
                }
            }
        }
        const bool needless = exclusive == 0 && std::any_of(own.begin(), own.end(), [](const Signature* s) {
                                  return s->diagnosis.canProve;
                              });
        CauseEvidence* best = needless ? nullptr : &chosen;
        for (const auto& [name, count] : fitsExclusive) {
            CauseEvidence& rival = causes.at({entry.first.first, name});
            best = best != nullptr && count == exclusive && rival.plausibility > best->plausibility ? &rival
                                                                                                    : best;
        }
        for (size_t i = 0; best != &chosen && i < own.size(); ++i) {
            CauseEvidence* heir =
                findFit(*own[i], causes, [&](const CauseEvidence& other) { return &other == best; });
            if (heir = heir != nullptr ? heir : findFit(*own[i], causes, anotherChosen); heir != nullptr) {
                chosen.chosenFor -= own[i]->count;
                give(*own[i], *heir);
            }
        }
    }
}

/// How surprising `some` of `all` is where a share of `expected` is due. By Chernoff's bound, luck does it
/// less than once in e^surprise times.
double surpriseAt(double some, double all, double expected) {
    const double seen = some / all;
    return seen <= expected
               ? 0
               : some * std::log(seen / expected) + (all - some) * std::log((1 - seen) / (1 - expected));
}

/// Reports of a broad cause that a narrow one fits too.
struct Split {
    CauseEvidence* broad = nullptr;
    CauseEvidence* narrow = nullptr;
    std::vector<Signature*> swallowed;
    uint64_t count = 0;
    double surprise = 0;
};

Split likeliestSplit(Causes& causes, const OrdinaryPlay& play) {
    constexpr uint64_t fewestReports = 4;
    constexpr double fewestShowings = 10;
    Split best;
    for (auto& [key, narrow] : causes) {
        std::map<Name, Split> byBroadCause;
        for (Signature* signature : narrow.fitted) {
            if (signature->diagnosis.canProve && signature->chosen[0]->cause != key.second) {
                Split& split = byBroadCause[signature->chosen[0]->cause];
                split.swallowed.push_back(signature);
                split.count += signature->count;
            }
        }
        for (auto& [name, split] : byBroadCause) {
            split.broad = &causes.at({key.first, name});
            split.narrow = &narrow;
            if (split.count < fewestReports || split.count == split.broad->chosenFor ||
                !split.broad->fault->bend || !narrow.fault->bend) {
                continue;
            }
            const auto [shows, alike] = play.showings(split.broad->fault, narrow.fault);
            // Two standard errors up, since the ordinary hands are only a sample.
            const double expected = std::min(0.99, (alike + 1 + 2 * std::sqrt(alike)) / (shows + 1));
            split.surprise = surpriseAt(static_cast<double>(split.count),
                                        static_cast<double>(split.broad->chosenFor), expected);
            if (shows >= fewestShowings && split.surprise > best.surprise) {
                best = split;
            }
        }
    }
    return best;
}

/// A broad cause swallows the reports of a narrow one that it covers: a raised threshold those of a strict
/// comparison. They are given back when there are far more of them than the broad cause would produce, the
/// clearest case first, since it may be all that made another look surprising.
void splitOffNarrowCauses(Causes& causes, const OrdinaryPlay& play) {
    constexpr int mostSplits = 16;
    constexpr double onceIn20000 = 10;
    for (int round = 0; round < mostSplits; ++round) {
        const Split split = likeliestSplit(causes, play);
        if (split.surprise <= onceIn20000) {
            return;
        }
        split.broad->chosenFor -= split.count;
        for (Signature* signature : split.swallowed) {
            give(*signature, *split.narrow);
        }
    }
}

/// A pair is best made of causes that other reports have established.
void choosePairs(std::vector<Signature>& signatures, Causes& causes) {
    for (Signature& signature : signatures) {
        const auto& fits = signature.diagnosis.fits;
        if (!signature.chosen.empty() || fits.empty()) {
            continue;
        }
        const auto support = [&](const Hypothesis& faults) {
            std::tuple<int, uint64_t, double> total;
            for (const FaultPtr& fault : faults) {
                const CauseEvidence& cause = causes.at({signature.diagnosis.culprit, fault->cause});
                std::get<0>(total) += cause.chosenFor > 0 ? 1 : 0;
                std::get<1>(total) += cause.chosenFor + cause.inPairs;
                std::get<2>(total) -= fault->assumptions;
            }
            return total;
        };
        signature.chosen = *std::max_element(
            fits.begin(), fits.end(), [&](const auto& a, const auto& b) { return support(a) < support(b); });
    }
}

void judgeStanding(std::vector<Signature>& signatures, Causes& causes) {
    std::map<CauseKey, std::set<Name>> valuesByParameter;
    std::map<CauseKey, uint64_t> proofs;
    std::set<Culprit> numbersVary;
    for (const Signature& signature : signatures) {
        for (const FaultPtr& fault : signature.chosen) {
            const Culprit culprit = signature.diagnosis.culprit;
            proofs[{culprit, fault->cause}] += signature.diagnosis.canProve ? signature.count : 0;
            if (fault->fitted() && signature.diagnosis.canProve) {
                valuesByParameter[{culprit, fault->parameter}].insert(fault->cause);
            }
            if (fault->circumstance) {
                causes.at({culprit, fault->cause}).circumstances.insert(*fault->circumstance);
            }
        }
    }
    for (Signature& signature : signatures) {
        const Diagnosis& diagnosis = signature.diagnosis;

        for (const FaultPtr& fault : signature.chosen) {
            const CauseKey key{diagnosis.culprit, fault->cause};

            // Among three or more values of one number, a value counts only if it recurs, and not
            // always in the same suit, slot or hit count.
            const bool scattered = valuesByParameter[{diagnosis.culprit, fault->parameter}].size() >= 3;
            if (scattered && (proofs[key] < 3 || causes.at(key).circumstances.size() == 1)) {
                signature.varyingParameter = fault->parameter;
            }
        }
        if (!signature.varyingParameter.empty()) {
            signature.chosen.clear();
            numbersVary.insert(diagnosis.culprit);
        }
    }
    for (Signature& signature : signatures) {
        const Diagnosis& diagnosis = signature.diagnosis;
        // Where some numbers have been caught varying, the others need more hands to be believed.
        const bool wary = numbersVary.contains(diagnosis.culprit);
        const auto thin =
            std::count_if(signature.chosen.begin(), signature.chosen.end(), [&](const FaultPtr& fault) {
                return fault->fitted() && proofs[{diagnosis.culprit, fault->cause}] < (wary ? 3U : 2U);
            });
        const bool proven = diagnosis.canProve && thin <= (diagnosis.corroborated && !wary ? 1 : 0);
        signature.standing = signature.chosen.empty() ? Standing::Unexplained
                                                      : (proven ? Standing::Explained : Standing::Candidate);
    }
}

} // namespace

void chooseCauses(std::vector<Signature>& signatures, const std::vector<HealthyHand>& healthy) {
    Causes causes = gatherCauses(signatures);
    const OrdinaryPlay play(healthy);
    weigh(causes, play);
    chooseSingles(causes);
    replaceFarFetchedCauses(causes);
    splitOffNarrowCauses(causes, play);
    choosePairs(signatures, causes);
    judgeStanding(signatures, causes);
}

} // namespace cascade
