#include "model/features/balance/effect_census.h"

#include "model/features/explain/shares.h"
#include "model/learn/calibration.h"
#include "model/reference/audit.h"
#include "model/rules/resolver.h"
#include "model/scoring/dart_math.h"

namespace cascade {
namespace {

constexpr size_t mostStateFields = 40;

/// Reads the firings back as `calibrate` does, so that a fault of the steps is blamed on no effect.
void holdToRules(const HandSpec& spec, const Track& track, const Conventions& likeliest,
                 std::map<Seat, bool>& kept) {
    const Audit read = audit(spec, track, AllowedConventions::any(likeliest));
    if (!read.addsUp || read.blanks.from) {
        return kept.clear();
    }
    const Observation observation(spec, read.contributions);
    std::vector<Seat> dependent;
    size_t broken = 0;
    for (auto& [seat, holds] : kept) {
        const Rule rule = ruleOf(*effectAt(spec, seat));
        Sighting sighting(observation, seat);
        if (rule.retriggers()) {
            creditRepeats(sighting);
        }
        holds = reproduces(rule, sighting);
        broken += holds ? 0 : 1;
        if (!holds && (rule.copies() || rule.retriggers())) {
            dependent.push_back(seat);
        }
    }
    // A copy or a retrigger may only pass another effect's fault on.
    for (const Seat seat : broken > 1 ? dependent : std::vector<Seat>()) {
        kept.erase(seat);
    }
}

std::map<Seat, bool> rulesKeptIn(const ScoredHand& hand) {
    const Evaluation& evaluation = hand.evaluation;
    const Track* track = evaluation.gameTrack ? &*evaluation.gameTrack : calibrationTrack(evaluation.hand);
    std::map<Seat, bool> kept;
    if (track == nullptr) {
        return kept;
    }
    Contributions byRules;
    contribute(hand.spec, byRules);
    forEachSeat(hand.spec, [&](Seat seat, const Effect&) { kept[seat] = true; });
    for (const Seat seat : byRules.unknown) {
        kept.erase(seat);
    }
    const bool vouchedFor =
        evaluation.verdict.status == Status::Agrees && !evaluation.sources.resolverDecides;
    if (!kept.empty() && !vouchedFor) {
        holdToRules(hand.spec, *track, hand.conventions, kept);
    }
    return kept;
}

std::optional<Place> placeOf(Share::Kind kind) {
    switch (kind) {
    case Share::Kind::Sticker: return Place::Sticker;
    case Share::Kind::Archetype: return Place::Archetype;
    case Share::Kind::HouseRule: return Place::HouseRule;
    case Share::Kind::Arcanum: return Place::Arcanum;
    default: return std::nullopt;
    }
}

void addFirstFields(std::set<Name>& into, const std::set<Name>& more) {
    into.insert(more.begin(), more.end());
    while (into.size() > mostStateFields) {
        into.erase(std::prev(into.end()));
    }
}

} // namespace

std::vector<EffectDeed> deedsIn(const Evaluation& evaluation, const CheckSettings& settings) {
    std::vector<EffectDeed> deeds;
    if (evaluation.error || evaluation.events.size() <= 1) {
        return deeds;
    }
    const ScoredHand hand(evaluation, settings);
    const Shares shares = sharesOf(hand, {}, scoreOf(hand.track));
    if (shares.parts.empty() || shares.parts.back().kind == Share::Kind::WholeHand) {
        return deeds;
    }
    const std::map<Seat, bool> kept = rulesKeptIn(hand);
    const Ruleset& rules = evaluation.rules();
    for (const Share& part : shares.parts) {
        const auto place = placeOf(part.kind);
        if (!place) {
            continue;
        }
        const Effect& effect = *effectAt(hand.spec, *place, part.slot);
        const EffectId id{*place, knownId(rules, *place, effect.id).value_or(effect.id)};
        const auto earlier = std::ranges::find(deeds, id, &EffectDeed::effect);
        EffectDeed& deed = earlier != deeds.end() ? *earlier : deeds.emplace_back(EffectDeed{id});
        deed.fired |= !part.events.empty();
        deed.points = wrappingAdd(deed.points, part.points);
        if (!effect.written.empty() && ruleOf(rules, *place, id.second) != ruleOf(effect)) {
            deed.ownNumbers = effect.amounts;
        }
        if (const auto found = kept.find({*place, static_cast<int32_t>(part.slot)}); found != kept.end()) {
            deed.keptRule = deed.keptRule.value_or(true) && found->second;
        }
    }
    return deeds;
}

bool shows(const EffectDeed& deed, Conduct conduct) {
    return conduct == Conduct::BrokeRule ? deed.keptRule == false : deed.fired == (conduct == Conduct::Fired);
}

void EffectRecord::add(const EffectRecord& other) {
    if (other.ownNumbers > 0) {
        commonNumbers =
            ownNumbers == 0 || commonNumbers == other.commonNumbers ? other.commonNumbers : std::nullopt;
    }
    held += other.held;
    fired += other.fired;
    ownNumbers += other.ownNumbers;
    checked += other.checked;
    broke += other.broke;
    points += other.points;
}

uint64_t EffectRecord::count(Conduct conduct) const {
    return std::array{fired, held - fired, broke}[static_cast<size_t>(conduct)];
}

void EffectCensus::add(const Evaluation& evaluation, const CheckSettings& settings) {
    ++hands;
    forEachEffect(evaluation.hand.spec, [&](Place place, size_t, const Effect& effect) {
        effects.try_emplace({place, knownId(evaluation.rules(), place, effect.id).value_or(effect.id)});
    });
    for (const EffectDeed& deed : deedsIn(evaluation, settings)) {
        effects[deed.effect].add({.held = 1,
                                  .fired = deed.fired,
                                  .ownNumbers = deed.ownNumbers.has_value(),
                                  .commonNumbers = deed.ownNumbers,
                                  .checked = deed.keptRule.has_value(),
                                  .broke = shows(deed, Conduct::BrokeRule),
                                  .points = static_cast<double>(deed.points)});
    }
    for (const auto& [name, value] : evaluation.hand.spec.runState) {
        const bool isNumber = value.as<int64_t>() != nullptr || value.as<double>() != nullptr;
        std::set<Name>& fields = isNumber ? numbers : flags;
        if ((isNumber || value.as<bool>() != nullptr) && fields.size() < mostStateFields && !name.empty() &&
            name.find_first_of(".$") == std::string::npos) {
            fields.emplace(name);
        }
    }
}

void EffectCensus::add(const EffectCensus& other) {
    hands += other.hands;
    for (const auto& [id, more] : other.effects) {
        effects[id].add(more);
    }
    addFirstFields(numbers, other.numbers);
    addFirstFields(flags, other.flags);
}

} // namespace cascade
