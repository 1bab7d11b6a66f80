#include "model/rules/resolver.h"

#include "model/rules/binding.h"
#include "model/rules/firing.h"

namespace cascade {
namespace {

/// Calls `take(firing)` for each event of an effect that is just its three numbers.
template <class Take> void fireFlat(Seat seat, const Effect& effect, const Take& take) {
    if (seat.place != Place::HouseRule && (seat.place != Place::Arcanum || effect.amounts.adds())) {
        take(firingOf(seat, effect.id, false, effect.amounts));
    }
    if (seat.place == Place::HouseRule || (seat.place != Place::Archetype && effect.amounts.multiplies())) {
        take(firingOf(seat, effect.id, true, effect.amounts));
    }
}

/// The quick way. False, with `into` spoilt, if an effect has a rule.
[[gnu::flatten]] bool contributeFlat(const HandSpec& spec, Contributions& into) {
    bool flat = true;
    const auto fire = [&](Place place, int32_t slot, const Effect& effect) {
        flat &= effect.rule == nullptr;
        if (effect.onTrust) {
            into.unknown.push_back({place, slot});
        } else {
            fireFlat({place, slot}, effect, [&](const Contribution& firing) { into.add(firing); });
        }
    };
    for (int32_t slot = 0; const Card& card : spec.cards) {
        into[Queue::Cards].push_back(pipsOf(card, static_cast<size_t>(slot)));
        if (card.sticker) {
            fire(Place::Sticker, slot, *card.sticker);
        }
        ++slot;
    }
    if (spec.archetype) {
        fire(Place::Archetype, 0, *spec.archetype);
    }
    for (int32_t slot = 0; const Effect& effect : spec.houseRules) {
        fire(Place::HouseRule, slot++, effect);
    }
    for (int32_t slot = 0; const Effect& effect : spec.arcana) {
        fire(Place::Arcanum, slot++, effect);
    }
    return flat;
}

bool mayRepeatOrTrust(const Rule& rule) {
    return rule.recorded || std::any_of(rule.clauses.begin(), rule.clauses.end(), [](const Clause& clause) {
               return clause.copies || clause[Gift::Repeats];
           });
}

[[gnu::noinline]] void contributeByRules(const HandSpec& spec, Contributions& into) {
    thread_local Triggers triggers;
    thread_local std::vector<Contribution> firings;
    triggers.clear();
    bool triggersKnown = true;
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        const Seat seat{place, static_cast<int32_t>(slot)};
        if (effect.onTrust || (effect.rule != nullptr && mayRepeatOrTrust(*effect.rule) &&
                               !addRepeats(*effect.rule, spec, seat, triggers))) {
            into.unknown.push_back(seat);
            triggersKnown = triggersKnown && place != Place::Arcanum;
        }
    });
    orderTriggers(spec, triggers);

    const auto fire = [&](Seat seat, const Effect& effect, const auto& take) {
        if (effect.onTrust || std::count(into.unknown.begin(), into.unknown.end(), seat) > 0) {
            return;
        }
        firings.clear();
        if (effect.rule == nullptr) {
            fireFlat(seat, effect, take);
        } else if (addFirings(*effect.rule, spec, seat, triggersKnown ? &triggers : nullptr, firings)) {
            std::for_each(firings.begin(), firings.end(), take);
        } else {
            into.unknown.push_back(seat);
        }
    };
    for (const Trigger& trigger : triggers) {
        const Card& card = spec.cards[static_cast<size_t>(trigger.card)];
        into.add(pipsOf(card, static_cast<size_t>(trigger.card), trigger.via));
        if (card.sticker) {
            fire({Place::Sticker, trigger.card}, *card.sticker, [&](Contribution firing) {
                firing.via = trigger.via;
                if (firing.fromSticker ? trigger.how.stickerXMult : trigger.how.sticker) {
                    into.add(firing);
                }
            });
        }
    }
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        if (place != Place::Sticker) {
            fire({place, static_cast<int32_t>(slot)}, effect,
                 [&](const Contribution& firing) { into.add(firing); });
        }
    });
    if (!std::is_sorted(into.unknown.begin(), into.unknown.end())) {
        std::sort(into.unknown.begin(), into.unknown.end());
    }
}

} // namespace

void contribute(const HandSpec& spec, Contributions& into) {
    into.clear();
    // Where archetypes have rules, nearly every hand has one.
    if ((spec.archetype && spec.archetype->rule != nullptr) || !contributeFlat(spec, into)) {
        into.clear();
        contributeByRules(spec, into);
    }
}

tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions, Events& events) {
    thread_local Contributions contributions;
    if (scores(spec)) {
        contribute(spec, contributions);
        if (!contributions.unknown.empty()) {
            return tl::unexpected(needsRecording(spec, contributions.unknown.front()));
        }
    }
    return runSevenSteps(spec, contributions, conventions, events);
}

} // namespace cascade
