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

bool mayRepeatOrTrust(const Rule& rule) {
    return rule.recorded || std::ranges::any_of(rule.clauses, [](const Clause& clause) {
               return clause.copies || clause[Gift::Repeats];
           });
}

} // namespace

[[gnu::flatten]] void contribute(const HandSpec& spec, Contributions& into) {
    into.clear();
    thread_local Triggers triggers;
    thread_local std::vector<Contribution> firings;
    triggers.clear();
    bool triggersKnown = true;
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        if (effect.onTrust || (effect.rule != nullptr && mayRepeatOrTrust(*effect.rule) &&
                               !addRepeats(*effect.rule, spec, seat, triggers))) {
            into.unknown.push_back(seat);
            triggersKnown = triggersKnown && seat.place != Place::Arcanum;
        }
    });
    orderTriggers(spec, triggers);

    const auto fire = [&](Seat seat, const Effect& effect, const auto& take) {
        if (effect.onTrust || contains(into.unknown, seat)) {
            return;
        }
        firings.clear();
        if (effect.rule == nullptr) {
            fireFlat(seat, effect, take);
        } else if (addFirings(*effect.rule, spec, seat, triggersKnown ? &triggers : nullptr, firings)) {
            std::ranges::for_each(firings, take);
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
    forEachSeat(spec, [&](Seat seat, const Effect& effect) {
        if (seat.place != Place::Sticker) {
            fire(seat, effect, [&](const Contribution& firing) { into.add(firing); });
        }
    });
    if (!std::ranges::is_sorted(into.unknown)) {
        std::ranges::sort(into.unknown);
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
