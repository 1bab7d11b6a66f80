#include "model/diagnose/scoring_search.h"

#include "model/diagnose/fault_families.h"
#include "model/diagnose/fitting.h"

#include <algorithm>
#include <map>
#include <utility>

namespace cascade {
namespace {

/// Bounds on the search, so that the largest legal hand still takes well under a second.
constexpr size_t mostEffectsTried = 24;
constexpr size_t mostFirstFaults = 12;
constexpr size_t mostEventsForPairs = 128;

/// Building a fault costs more than trying it, and a game has few effects.
const Faults& cachedEffectFaults(Place place, const Effect& effect) {
    constexpr size_t mostCached = 4096;
    thread_local std::map<std::tuple<Place, Name, int64_t, double, double>, Faults> cache;
    if (cache.size() > mostCached) {
        cache.clear();
    }
    const auto [entry, added] = cache.try_emplace(
        {place, effect.id, effect.amounts.chips, effect.amounts.mult, effect.amounts.xMult});
    if (added) {
        entry->second = effectFaults(place, effect);
    }
    return entry->second;
}

class ScoringSearch {
public:
    explicit ScoringSearch(const Evidence& evidence) : evidence_(evidence) {}

    std::vector<Hypothesis> run() {
        const Match unbent = trial_.run(evidence_, nullptr);
        if (unbent.whole()) {
            return {};
        }
        const Events right = trial_.events();
        collectEffectFaults(right, unbent);
        std::vector<std::pair<FaultPtr, Match>> partial;
        eachCandidate(right, unbent, [&](const FaultPtr& fault) {
            const Match match = trial_.run(evidence_, fault.get());
            // Two faults can meet in the score, where neither alone gets any further.
            const bool meetsInScore = !unbent.reachesFurtherThan(match) &&
                                      match.position + 1 == right.size() &&
                                      finalScore(trial_.events()) != finalScore(right);
            if (match.whole()) {
                keep({fault});
            } else if (match.reachesFurtherThan(unbent) || meetsInScore) {
                partial.emplace_back(fault, match);
            }
        });
        if (found_.empty() && evidence_.detailed() && right.size() <= mostEventsForPairs) {
            searchPairs(partial);
        }
        return std::move(found_);
    }

private:
    /// The effects at the first difference come first, in case there are too many to try all.
    void collectEffectFaults(const Events& right, const Match& unbent) {
        const auto& recorded = evidence_.track().events;
        const Name due = unbent.position < right.size() ? right[unbent.position].source : Name();
        const Name seen =
            unbent.position < recorded.size() ? recorded[unbent.position].values.source : Name();
        std::vector<std::pair<Place, Name>> tried;
        for (const bool suspects : {true, false}) {
            forEachEffect(evidence_.spec, [&](Place place, size_t, const Effect& effect) {
                const std::pair key(place, effect.id);
                if ((effect.id == due || effect.id == seen) == suspects && tried.size() < mostEffectsTried &&
                    std::count(tried.begin(), tried.end(), key) == 0) {
                    tried.push_back(key);
                    const Faults& faults = cachedEffectFaults(place, effect);
                    ofEffects_.insert(ofEffects_.end(), faults.begin(), faults.end());
                }
            });
        }
    }

    template <class Try> void eachCandidate(const Events& events, const Match& match, const Try& attempt) {
        const Faults fitted = fitAtFirstDifference(evidence_, events, match);
        for (const Faults* family : {&generalFaults(), &std::as_const(ofEffects_), &fitted}) {
            std::for_each(family->begin(), family->end(), attempt);
        }
    }

    void searchPairs(std::vector<std::pair<FaultPtr, Match>>& partial) {
        std::stable_sort(partial.begin(), partial.end(), [](const auto& a, const auto& b) {
            return a.second.reachesFurtherThan(b.second) ||
                   (!b.second.reachesFurtherThan(a.second) && a.first->assumptions < b.first->assumptions);
        });
        partial.resize(std::min(partial.size(), mostFirstFaults));
        for (const auto& first : partial) {
            trial_.run(evidence_, first.first.get());
            eachCandidate(Events(trial_.events()), first.second, [&](const FaultPtr& second) {
                if (second->cause != first.first->cause &&
                    trial_.run(evidence_, first.first.get(), second.get()).whole()) {
                    keep({first.first, second});
                }
            });
        }
    }

    /// Moving the engine tag to an event that cannot record it would "explain" any missing tag.
    bool hidesEngineTag() const {
        const Events& events = trial_.events();
        const auto& recorded = evidence_.track().events;
        for (size_t i = 0; i < std::min(events.size(), recorded.size()); ++i) {
            if (events[i].engineMoment && events[i].type == EventType::HouseRuleScore &&
                !recorded[i].has(Field::EngineMoment)) {
                return !evidence_.conventions.engineCountsHouseRule;
            }
        }
        return false;
    }

    /// `hypothesis` is the one last tried.
    void keep(Hypothesis hypothesis) {
        const auto sameCauses = [&](const Hypothesis& other) {
            return std::is_permutation(
                other.begin(), other.end(), hypothesis.begin(), hypothesis.end(),
                [](const FaultPtr& a, const FaultPtr& b) { return a->cause == b->cause; });
        };
        if (!hidesEngineTag() && std::none_of(found_.begin(), found_.end(), sameCauses)) {
            found_.push_back(std::move(hypothesis));
        }
    }

    const Evidence& evidence_;
    Trial trial_;
    Faults ofEffects_;
    std::vector<Hypothesis> found_;
};

} // namespace

std::vector<Hypothesis> findScoringFaults(const Evidence& evidence) { return ScoringSearch(evidence).run(); }

} // namespace cascade
