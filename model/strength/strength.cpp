#include "model/strength/strength.h"

#include "model/diagnose/fault_families.h"
#include "model/diagnose/shrink.h"
#include "model/scoring/dart_math.h"
#include "model/strength/probe_hands.h"

#include <fmt/core.h>

#include <algorithm>

namespace cascade {
namespace {

constexpr size_t probeCount = 1500;
/// Of the hands that show a mutation, this many compete on how many others they catch too.
constexpr size_t probesCompared = 8;
constexpr size_t mostEffectsMutated = 1000;

FaultPtr mutationOf(const std::string& cause, std::function<void(BentHand&)> bend) {
    return std::make_shared<const Fault>(Fault{.cause = Name(cause), .bend = std::move(bend)});
}

Faults offByOneMutations() {
    Faults mutations;
    for (const int by : {1, -1}) {
        const char* const way = by > 0 ? "higher" : "lower";
        mutations.push_back(mutationOf(fmt::format("the mercy cap is 1 {}", way),
                                       [=](BentHand& hand) { hand.editSpec().mercyCap += by; }));
        mutations.push_back(mutationOf(fmt::format("the engine threshold is 1 {}", way), [=](BentHand& hand) {
            int64_t& threshold = hand.editSpec().engineMomentMinChips;
            threshold = wrappingAdd(threshold, by);
        }));
        mutations.push_back(std::make_shared<const Fault>(wrongLongGameClamp(3 + by)));
        mutations.push_back(std::make_shared<const Fault>(wrongLongGameStep(by > 0 ? 0.31 : 0.29)));
    }
    for (size_t i = 0; i < rankCount; ++i) {
        const auto rank = static_cast<Rank>(i);
        mutations.push_back(std::make_shared<const Fault>(wrongPips({rank}, hardPips(rank) + 1)));
    }
    return mutations;
}

/// Which mutations a full golden of one spec would catch.
class Detector {
public:
    Detector(const HandSpec& spec, const Ruleset& rules)
        : evidence_(evaluated(spec, rules), TrackId::Golden) {}

    bool catches(const Fault& mutation) {
        hand_.reset(evidence_.spec, evidence_.conventions);
        mutation.bend(hand_);
        return !hand_.resolveInto(events_) || !evidence_.match(events_).whole();
    }

private:
    static Evaluation evaluated(const HandSpec& spec, const Ruleset& rules) {
        Evaluation evaluation;
        evaluation.chosen = {&rules};
        evaluation.conventions = rules.conventions;
        evaluation.hand.spec = spec;
        evaluation.hand.addTrack(TrackId::Golden) =
            recordedFrom(resolveUnder({}, spec, rules.conventions).value_or(Events()), rules.conventions);
        return evaluation;
    }

    Evidence evidence_;
    BentHand hand_;
    Events events_;
};

Faults caughtBy(Detector& detector, const Faults& mutations) {
    Faults caught;
    std::copy_if(mutations.begin(), mutations.end(), std::back_inserter(caught),
                 [&](const FaultPtr& mutation) { return detector.catches(*mutation); });
    return caught;
}

} // namespace

StrengthTest::StrengthTest(Ruleset rules) : rules_(std::move(rules)) {
    for (const Faults& family : {offByOneMutations(), generalFaults()}) {
        for (const FaultPtr& mutation : family) {
            addMutation(mutation);
        }
    }
    for (const Place place : allPlaces) {
        for (const auto& [id, amounts] : rules_.at(place)) {
            learn(place, {id, amounts});
        }
    }
}

/// Of the readings of one cause, the first stands for all.
void StrengthTest::addMutation(FaultPtr mutation) {
    if (causes_.insert(mutation->cause).second) {
        mutations_.push_back({std::move(mutation)});
    }
}

void StrengthTest::learn(Place place, const Effect& effect) {
    if (effects_.size() == mostEffectsMutated || !effects_.emplace(place, effect.id).second) {
        return;
    }
    rules_.at(place).try_emplace(effect.id, effect.amounts);
    const Faults faults = effectFaults(place, effect);
    // Left out and doubled. Moving each single effect would bury the list, and the steps' moves cover it.
    addMutation(faults[0]);
    addMutation(faults[1]);
    for (const Part part : allParts) {
        if (amountOf(effect.amounts, part) == amountOf({}, part)) {
            continue;
        }
        const double by = part == Part::XMult ? 0.05 : 1;
        addMutation(
            mutationOf(fmt::format("{}'s {} is {} higher", effectName(place, effect.id), nameOf(part), by),
                       [=, id = effect.id](BentHand& hand) {
                           forEachEffect(hand.editSpec(), [&](Place where, size_t, Effect& other) {
                               if (where == place && other.id == id) {
                                   setAmount(other.amounts, part, amountOf(other.amounts, part) + by);
                               }
                           });
                       }));
    }
}

void StrengthTest::add(const Evaluation& evaluation, TrackId track) {
    const HandSpec& spec = evaluation.hand.spec;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) { learn(place, effect); });
    if (!rules_.mercyCap && spec.mercyCap != noMercyCap) {
        rules_.mercyCap = spec.mercyCap;
    }
    rules_.engineMomentMinChips = rules_.engineMomentMinChips.value_or(spec.engineMomentMinChips);
    const Evidence evidence(evaluation, track);
    for (MutationResult& result : mutations_) {
        if (!result.caughtBy) {
            // Other readings of the engine tag are for diagnosis; a mutation is one definite change.
            const Fault definite{.bend = std::cref(result.mutation->bend)};
            if (!trial_.run(evidence, &definite).whole()) {
                result.caughtBy = evaluation.hand.displayName();
            }
        }
    }
}

StrengthResult StrengthTest::finish() {
    const std::vector<HandSpec> specs = probeHands(rules_, probeCount);
    std::vector<Detector> probes;
    probes.reserve(specs.size());
    for (const HandSpec& spec : specs) {
        probes.emplace_back(spec, rules_);
    }
    StrengthResult result;
    Faults missed;
    for (const MutationResult& own : mutations_) {
        if (own.caughtBy || std::any_of(probes.begin(), probes.end(),
                                        [&](Detector& probe) { return probe.catches(*own.mutation); })) {
            result.mutations.push_back(own);
            if (!own.caughtBy) {
                missed.push_back(own.mutation);
            }
        } else {
            result.harmless.emplace_back(own.mutation->cause.text());
        }
    }
    while (!missed.empty()) {
        Faults best;
        HandSpec spec;
        for (size_t i = 0, compared = 0; i < probes.size() && compared < probesCompared; ++i) {
            if (probes[i].catches(*missed.front())) {
                ++compared;
                if (Faults caught = caughtBy(probes[i], missed); caught.size() > best.size()) {
                    best = std::move(caught);
                    spec = specs[i];
                }
            }
        }
        Hand& hand = result.suggestions.emplace_back();
        hand.spec = shrinkSpec(spec, [&](const HandSpec& smaller) {
            Detector detector(smaller, rules_);
            return resolveUnder({}, smaller, rules_.conventions) &&
                   std::all_of(best.begin(), best.end(),
                               [&](const FaultPtr& m) { return detector.catches(*m); });
        });
        hand.id = fmt::format("catches: {}", missed.front()->cause.text());
        hand.addTrack(TrackId::Golden) =
            recordedFrom(resolveUnder({}, hand.spec, rules_.conventions).value(), rules_.conventions);
        std::erase_if(missed, [&](const FaultPtr& m) { return std::count(best.begin(), best.end(), m) > 0; });
    }
    return result;
}

} // namespace cascade
