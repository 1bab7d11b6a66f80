#include "model/causes/one_hand/probes.h"

#include "model/causes/faults/bent_hand.h"
#include "model/causes/one_hand/suspects.h"
#include "model/laws/ruling.h"
#include "model/learn/effects/hand_varier.h"
#include "model/rules/binding.h"
#include "model/rules/resolver.h"

namespace cascade {
namespace {

bool isNear(size_t probe) { return probe % 3 == 0; }

/// Hands with those of the ruleset's effects that read no run state and change no other, and so fit into any
/// hand.
void addPlainDonors(const Ruleset& rules, std::vector<HandSpec>& into) {
    constexpr size_t mostOfAKind = 5;
    HandSpec& donor = into.emplace_back();
    for (const Place place : {Place::Sticker, Place::HouseRule, Place::Arcanum}) {
        size_t taken = 0;
        for (const auto& [id, amounts] : rules.at(place)) {
            const Rule rule = *ruleOf(rules, place, id);
            bool fits = !rule.recorded && !rule.modifies() && !rule.copies() && !rule.retriggers();
            forEachQuantity(rule, [&](const Quantity& own) {
                fits &= own.feature.path.empty() && own.other.path.empty() && own.feature.cards.from.empty();
            });
            if (fits && ++taken <= mostOfAKind) {
                const Effect effect{.id = id, .bare = true, .onTrust = true};
                place == Place::Sticker
                    ? donor.cards.push_back({.sticker = effect})
                    : (place == Place::Arcanum ? donor.arcana : donor.houseRules).push_back(effect);
            }
        }
    }
    bindTrusted(donor, rules);
}

HandSpec madeUpDonor(const HandSpec& report) {
    const auto effect = [](Place place, const char* id, const Amounts& amounts) {
        return effectWith(place, Name(id), amounts);
    };
    // No number is round or another's multiple, so that no two slips cancel.
    const double toTheCap = report.mercyCap != noMercyCap ? 0.77 * report.mercyCap : 37;
    return {.cards = {{.sticker = effect(Place::Sticker, "$foil", {13, 0.7})},
                      {.sticker = effect(Place::Sticker, "$poly", {0, 0, 1.3})}},
            .houseRules = {effect(Place::HouseRule, "$rule", {0, 0, 1.15})},
            .arcana = {effect(Place::Arcanum, "$chips", {41}), effect(Place::Arcanum, "$mult", {0, 2.3}),
                       effect(Place::Arcanum, "$much", {0, toTheCap}),
                       effect(Place::Arcanum, "$times", {0, 0, 1.7}),
                       effect(Place::Arcanum, "$again", {0, 0, 2.1})}};
}

/// Each effect that is on trust gives in every probe what it gave in the report.
void freezeTrusted(HandSpec& spec, const Evaluation& report) {
    forEachEffect(spec, [&](Place place, size_t, Effect& effect) {
        if (!effect.onTrust && (effect.rule == nullptr || !effect.rule->alwaysRecorded())) {
            return;
        }
        const auto seat = seatIn(report.spec(), {place, effect.id});
        const Amounts all = seat ? givenAt(report.contributions, *seat)
                                 : Amounts{.mult = place == Place::Archetype ? 1.0 : 0.0};
        effect = {.id = effect.id, .amounts = all, .state = effect.state};
    });
}

} // namespace

Hand questionLike(const Evaluation& report, const HandSpec& spec) {
    Hand hand;
    hand.meta = report.hand.meta;
    hand.embeddedRules = report.hand.embeddedRules;
    hand.spec = spec;
    return hand;
}

Probes::Probes(const Evaluation& report, Name kept, std::span<const EvaluationPtr> sample,
               const RulesetPtr& learned, Purpose purpose, size_t count)
    : conventions_(report.expected ? report.expected->conventions : report.conventions) {
    std::vector<HandSpec> own;
    addPlainDonors(report.rules(), own);
    if (purpose == Purpose::Comparing) {
        own.push_back(madeUpDonor(report.spec()));
    }
    std::vector<const HandSpec*> donors{&report.hand.spec};
    for (const EvaluationPtr& hand :
         filtered(sample, [&](const EvaluationPtr& other) { return &other->rules() == &report.rules(); })) {
        donors.push_back(&hand->hand.spec);
    }
    // However large the sample, it lends to half of the probes at most.
    for (size_t i = donors.size(); i > 0; --i) {
        append(donors, mapped(own, [](const HandSpec& donor) { return &donor; }));
    }
    HandVarier varier(donors, RandomStream(0, 0, RandomStream::Purpose::Cards));
    for (size_t i = 0; i < count; ++i) {
        Probe probe{varier.variantOf(report.hand.spec, kept,
                                     isNear(i) ? HandVarier::Distance::Near : HandVarier::Distance::Far)};
        probe.spec = probe.question;
        probe.spec.archetype = probe.spec.archetype.value_or(Effect{.onTrust = true});
        const auto byLaw =
            purpose == Purpose::Asking ? archetypeByLaw(probe.question, report.rules()) : std::nullopt;
        if (byLaw && *byLaw != probe.spec.archetype->id) {
            probe.question.archetype = Effect{.id = *byLaw, .bare = true};
        }
        if (learned) {
            bindTrusted(probe.spec, *learned);
        }
        freezeTrusted(probe.spec, report);
        contribute(probe.spec, probe.contributions);
        probes_.push_back(std::move(probe));
    }
}

Events Probes::eventsUnder(const Probe& probe, const Fault* fault) const {
    thread_local BentHand hand;
    bend(hand, probe.spec, probe.contributions, conventions_, {&fault, 1});
    Events events;
    if (!hand.resolveInto(events)) {
        return {};
    }
    if (fault != nullptr && fault->kind->miscount != nullptr && !events.empty()) {
        fault->kind->miscount(*fault, events);
    }
    return events;
}

bool Probes::differOn(size_t probe, const Fault* a, const Fault* b) const {
    // Where the steps are reshaped, either may stand for several ways to decide the engine moment.
    const bool anyMoment = (a != nullptr && a->kind->reshapes) || (b != nullptr && b->kind->reshapes);
    const Events first = eventsUnder(probes_[probe], a);
    const Events second = eventsUnder(probes_[probe], b);
    const auto sameTotals = [](const Event& x, const Event& y) {
        return x.type == y.type && x.source == y.source && x.chips == y.chips &&
               doublesAgree(x.mult, y.mult, false);
    };
    // Counters cannot add or drop the cap's beat, so what they do there is anyone's guess.
    const bool ofCounters = a != nullptr && b != nullptr && a->ofCounters() && b->ofCounters();
    const auto isCapped = [](const Events& events) {
        return contains(events, EventType::MercyCapFire, &Event::type);
    };
    if (ofCounters && (isCapped(first) || isCapped(second))) {
        return false;
    }
    // Those that go astray may end on the right score, or on their own.
    const bool anyScore =
        ofCounters && !std::ranges::equal(first, eventsUnder(probes_[probe], nullptr), sameTotals);
    return !std::ranges::equal(first, second, [&](const Event& x, const Event& y) {
        return sameTotals(x, y) && (anyScore || x.score == y.score) &&
               (anyMoment || x.engineMoment == y.engineMoment);
    });
}

double Probes::breadthOf(const Fault& fault) const {
    double count = 1;
    for (size_t probe = 0; probe < size(); ++probe) {
        count += !isNear(probe) && differOn(probe, &fault, nullptr) ? 1 : 0;
    }
    return count;
}

bool Probes::alike(const Fault& a, const Fault& b) const {
    bool same = a.kind->screen == b.kind->screen && a.ofCounters() == b.ofCounters();
    bool shows = a.kind->screen != ScreenFault::None;
    for (size_t probe = 0; same && probe < size(); ++probe) {
        same = !differOn(probe, &a, &b);
        shows = shows || differOn(probe, &a, nullptr);
    }
    // Probes on which neither shows have told nothing.
    return same && shows;
}

} // namespace cascade
