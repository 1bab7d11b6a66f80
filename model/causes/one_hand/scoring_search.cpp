#include "model/causes/one_hand/scoring_search.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/one_hand/fitting.h"
#include "model/causes/one_hand/trial.h"

#include <algorithm>
#include <map>

namespace cascade {
namespace {

/// Bounds on the search, so that the largest legal hand still takes well under a second.
constexpr size_t mostEffectsTried = 24;
constexpr size_t mostFirstFaults = 12;
constexpr size_t mostEventsForPairs = 128;

/// Building a fault costs more than trying it, and a game has few effects.
const Faults& cachedEffectFaults(Subject subject) {
    constexpr size_t mostCached = 1024;
    thread_local std::map<Subject, Faults> cache;
    if (cache.size() > mostCached) {
        cache.clear();
    }
    const auto [entry, added] = cache.try_emplace(subject);
    if (added) {
        entry->second = effectFaults(subject.place, subject.id);
    }
    return entry->second;
}

class ScoringSearch {
public:
    ScoringSearch(const Evidence& evidence, std::span<const Suspect> suspects)
        : evidence_(evidence), suspects_(suspects) {}

    std::vector<Hypothesis> run(bool pairsToo) {
        const Match unbent = trial_.run(evidence_, nullptr);
        if (unbent.whole()) {
            return {};
        }
        const Events right = trial_.events();
        collectEffectFaults(right, unbent);
        std::vector<std::pair<FaultPtr, Match>> partial;
        eachCandidate(right, unbent, true, [&](const FaultPtr& fault) {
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
        if (pairsToo && found_.empty() && evidence_.detailed() && right.size() <= mostEventsForPairs) {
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
        std::vector<Subject> tried;
        for (const bool first : {true, false}) {
            forEachEffect(evidence_.spec, [&](Place place, size_t, const Effect& effect) {
                const Subject subject{place, effect.id};
                if ((effect.id == due || effect.id == seen) == first && tried.size() < mostEffectsTried &&
                    !contains(tried, subject)) {
                    tried.push_back(subject);
                    const Faults& faults = cachedEffectFaults(subject);
                    append(ofEffects_, faults);
                }
            });
        }
    }

    template <class Try>
    void eachCandidate(const Events& events, const Match& match, bool generalToo, const Try& attempt) {
        const Faults fitted = fitAtFirstDifference(evidence_, events, match);
        if (generalToo) {
            std::ranges::for_each(generalFaults(), attempt);
        }
        std::ranges::for_each(ofEffects_, attempt);
        std::ranges::for_each(fitted, attempt);
    }

    void searchPairs(std::vector<std::pair<FaultPtr, Match>>& partial) {
        std::ranges::stable_sort(partial, [](const auto& a, const auto& b) {
            return a.second.reachesFurtherThan(b.second) || (!b.second.reachesFurtherThan(a.second) &&
                                                             a.first->assumptions() < b.first->assumptions());
        });
        partial.resize(std::min(partial.size(), mostFirstFaults));
        // One effect that misfires is one fault, if none that we know.
        for (size_t i = 0; i < partial.size() && suspects_.size() != 1; ++i) {
            const FaultPtr& first = partial[i].first;
            trial_.run(evidence_, first.get());
            eachCandidate(
                Events(trial_.events()), partial[i].second, suspects_.empty(), [&](const FaultPtr& second) {
                    const bool sameEffect = !first->subject.empty() && first->subject == second->subject &&
                                            first->place == second->place;
                    if (!sameEffect && trial_.run(evidence_, Hypothesis{first, second}).whole() &&
                        second->key() != first->key()) {
                        keep({first, second});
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
                return !evidence_.conventions.engineCountsHouseRule && !recordsVoice(evidence_.track());
            }
        }
        return false;
    }

    /// `hypothesis` is the one last tried.
    void keep(Hypothesis hypothesis) {
        if (!hidesEngineTag()) {
            addOnce(found_, std::move(hypothesis));
        }
    }

    const Evidence& evidence_;
    std::span<const Suspect> suspects_;
    Trial trial_;
    Faults ofEffects_;
    std::vector<Hypothesis> found_;
};

} // namespace

void addOnce(std::vector<Hypothesis>& fits, Hypothesis hypothesis) {
    const auto sameCauses = [&](const Hypothesis& other) {
        return std::ranges::is_permutation(other, hypothesis, [](const FaultPtr& a, const FaultPtr& b) {
            return a->kind->key == b->kind->key && a->key() == b->key();
        });
    };
    if (std::ranges::none_of(fits, sameCauses)) {
        fits.push_back(std::move(hypothesis));
    }
}

std::vector<Hypothesis> findScoringFaults(const Evidence& evidence, std::span<const Suspect> suspects) {
    return ScoringSearch(evidence, suspects).run(true);
}

std::vector<Hypothesis> findCounterFaults(const Evidence& evidence, bool scoringToo) {
    std::vector<Hypothesis> fits;
    Trial trial;
    if (evidence.screen() == nullptr || trial.run(*evidence.screen(), nullptr).whole()) {
        return fits;
    }
    for (const FaultPtr& fault : counterFaults()) {
        if (trial.run(evidence, fault.get()).whole()) {
            fits.push_back({fault});
        }
    }
    for (const Hypothesis& scoring :
         scoringToo ? ScoringSearch(*evidence.screen(), {}).run(false) : std::vector<Hypothesis>()) {
        Fault fault = *scoring.front();
        fault.onScreen = true;
        fits.push_back({shared(std::move(fault))});
    }
    return fits;
}

} // namespace cascade
