#include "model/features/strength/strength.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/faults/rule_faults.h"
#include "model/causes/one_hand/simpler_specs.h"
#include "model/features/strength/probe_hands.h"
#include "model/rules/resolver.h"
#include "model/rules/rule_edits.h"
#include "model/scoring/dart_math.h"

#include <fmt/format.h>

#include <algorithm>

namespace cascade {
namespace {

constexpr size_t probeCount = 1500;
/// Of the hands that show a fault, this many compete on how many others they catch too.
constexpr size_t probesCompared = 8;
constexpr size_t mostEffectsWithFaults = 1000;

constexpr size_t mostStatesKept = 256;

Faults offByOneFaults() {
    Faults faults;
    for (const int by : {1, -1}) {
        for (const Fault& fault : {capOffBy(by), thresholdOffBy(by), wrongLongGameClamp(3 + by),
                                   wrongLongGameStep(by > 0 ? 0.31 : 0.29)}) {
            faults.push_back(shared(fault));
        }
    }
    for (size_t i = 0; i < rankCount; ++i) {
        const auto rank = static_cast<Rank>(i);
        faults.push_back(shared(wrongPips(rank, hardPips(rank) + 1)));
    }
    return faults;
}

/// Every slip in a condition, and one of each other kind: more would bury the list.
Faults slipsIn(Place place, Name id, const Rule& rule) {
    if (rule.alwaysRecorded()) {
        return {};
    }
    Faults faults;
    EnumSet<EditKind> taken{EditKind::Shape, EditKind::Kind};
    for (RuleEdit& edit : editsOf(rule, place)) {
        const bool inCondition =
            edit.kind == EditKind::Bound || edit.kind == EditKind::Dropped || edit.kind == EditKind::Negated;
        if (inCondition || !taken.has(edit.kind)) {
            taken.add(edit.kind);
            faults.push_back(
                shared(wrongRule(place, id, rule, std::move(edit.rule), assumes::slip, nullptr)));
        }
    }
    return faults;
}

/// Which faults a full golden of one spec would catch.
class Detector {
public:
    /// None if the spec cannot be scored.
    static std::optional<Detector> of(const HandSpec& spec, const Conventions& conventions) {
        Events events;
        if (!resolve(spec, conventions, events)) {
            return std::nullopt;
        }
        Contributions contributions;
        contribute(spec, contributions);
        return Detector(
            Evidence(spec, std::move(contributions), conventions, recordedFrom(events, conventions)));
    }

    bool catches(const Fault& fault) { return !trial_.runAsIs(evidence_, &fault).whole(); }
    const Track& golden() const { return evidence_.track(); }

private:
    explicit Detector(Evidence evidence) : evidence_(std::move(evidence)) {}

    Evidence evidence_;
    Trial trial_;
};

/// Under another ruleset the effect may have another rule, and would then differ from every slip in this one.
bool canBePlantedIn(const HandSpec& spec, const Fault& fault) {
    bool can = true;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        can = can && (!fault.changesRule() || place != fault.place || effect.id != fault.subject ||
                      (effect.rule != nullptr && *effect.rule == *fault.rule->right));
    });
    return can;
}

Faults caughtBy(Detector& detector, const Faults& faults) {
    return filtered(faults, [&](const FaultPtr& fault) { return detector.catches(*fault); });
}

} // namespace

StrengthTest::StrengthTest(Ruleset rules) : rules_(std::move(rules)) {
    for (const Faults& family : {offByOneFaults(), generalFaults()}) {
        for (const FaultPtr& fault : family) {
            addFault(fault);
        }
    }
    for (const Place place : allPlaces) {
        for (const auto& [id, amounts] : rules_.at(place)) {
            learn(place, {id, amounts});
        }
    }
}

/// Of the readings of one cause, the first stands for all.
void StrengthTest::addFault(FaultPtr fault) {
    if (keys_.insert(fault->key()).second) {
        faults_.push_back({std::move(fault)});
    }
}

void StrengthTest::learn(Place place, const Effect& effect) {
    if (effects_.size() == mostEffectsWithFaults || !effects_.emplace(place, effect.id).second) {
        return;
    }
    if (!effect.onTrust) {
        rules_.at(place).try_emplace(effect.id, effect.amounts);
    }
    const Faults ofEffect = effectFaults(place, effect.id);
    // Left out and doubled. Moving each single effect would bury the list, and the steps' moves cover it.
    addFault(ofEffect[0]);
    addFault(ofEffect[1]);
    if (const auto coded = rules_.coded.find({place, effect.id}); coded != rules_.coded.end()) {
        for (const FaultPtr& fault : slipsIn(place, effect.id, *coded->second)) {
            addFault(fault);
        }
    }
    for (const Part part : allParts) {
        if (effect.onTrust ? usableParts(place).has(part)
                           : amountOf(effect.amounts, part) != amountOf({}, part)) {
            addFault(shared(amountOffBy(place, effect.id, part, part == Part::XMult ? 0.05 : 1)));
        }
    }
}

bool StrengthTest::add(const Evaluation& evaluation, TrackId track) {
    const HandSpec& spec = evaluation.spec();
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) { learn(place, effect); });
    if (!rules_.mercyCap && spec.mercyCap != noMercyCap) {
        rules_.mercyCap = spec.mercyCap;
    }
    if (!evaluation.sources.limits.threshold) {
        rules_.engineMomentMinChips = rules_.engineMomentMinChips.value_or(spec.engineMomentMinChips);
    }
    if (!spec.runState.empty() && states_.size() < mostStatesKept) {
        states_.push_back(spec.runState);
    }
    const Evidence evidence(evaluation, track);
    bool caughtAny = false;
    for (TriedFault& result : faults_) {
        if (!result.caughtBy && canBePlantedIn(spec, *result.fault) &&
            !trial_.runAsIs(evidence, result.fault.get()).whole()) {
            result.caughtBy = evaluation.hand.displayName();
            caughtAny = true;
        }
    }
    return caughtAny;
}

StrengthResult StrengthTest::finish() {
    const std::vector<HandSpec> specs = probeHands(rules_, states_, probeCount);
    std::vector<Detector> probes =
        mapped(specs, [&](const HandSpec& spec) { return *Detector::of(spec, rules_.conventions); });
    StrengthResult result;
    Faults missed;
    for (const TriedFault& own : faults_) {
        if (own.caughtBy ||
            std::ranges::any_of(probes, [&](Detector& probe) { return probe.catches(*own.fault); })) {
            result.faults.push_back(own);
            if (!own.caughtBy) {
                missed.push_back(own.fault);
            }
            if (const Fault& fault = *own.fault;
                !own.caughtBy && !fault.subject.empty() &&
                fault.kind == effectFaults(fault.place, fault.subject)[0]->kind) {
                result.unpinned.push_back(effectName(fault.place, fault.subject));
            }
        } else {
            result.harmless.emplace_back(own.fault->sentence());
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
            auto detector = Detector::of(smaller, rules_.conventions);
            return detector &&
                   std::ranges::all_of(best, [&](const FaultPtr& m) { return detector->catches(*m); });
        });
        hand.id = fmt::format("catches: {}", missed.front()->sentence());
        hand.addTrack(TrackId::Golden) = Detector::of(hand.spec, rules_.conventions)->golden();
        std::erase_if(missed, [&](const FaultPtr& m) { return contains(best, m); });
    }
    return result;
}

} // namespace cascade
