#include "model/rules/resolver.h"

#include "model/rules/binding.h"

namespace cascade {
namespace {

void contributeFlat(Seat seat, const Effect& effect, Contributions& into) {
    using enum EventType;
    const Amounts adds{effect.amounts.chips, effect.amounts.mult};
    const Amounts times{.xMult = effect.amounts.xMult};
    const auto fire = [&](Queue queue, EventType type, const Amounts& amounts) {
        into[queue].push_back(
            {type, queue == Queue::StickersTimes, seat.slot, noCard, effect.id, {}, amounts});
    };
    switch (seat.place) {
    case Place::Archetype: return fire(Queue::Archetype, HandArchetypeScore, adds);
    case Place::HouseRule: return fire(Queue::HouseRules, HouseRuleScore, times);
    case Place::Sticker: fire(Queue::Cards, StickerScore, adds); break;
    case Place::Arcanum:
        if (adds.adds()) {
            fire(Queue::ArcanaAdd, ArcanumAdditive, adds);
        }
    }
    if (times.multiplies()) {
        fire(seat.place == Place::Sticker ? Queue::StickersTimes : Queue::ArcanaTimes, ArcanumMultiplicative,
             times);
    }
}

} // namespace

void contribute(const HandSpec& spec, Contributions& into) {
    into.clear();
    const auto take = [&](Place place, size_t slot, const Effect& effect) {
        const Seat seat{place, static_cast<int32_t>(slot)};
        effect.onTrust ? into.unknown.push_back(seat) : contributeFlat(seat, effect, into);
    };
    for (size_t slot = 0; slot < spec.cards.size(); ++slot) {
        const Card& card = spec.cards[slot];
        into[Queue::Cards].push_back(
            {.slot = static_cast<int32_t>(slot), .source = nameOf(card), .amounts = {hardPips(card.rank)}});
        if (card.sticker) {
            take(Place::Sticker, slot, *card.sticker);
        }
    }
    if (spec.archetype) {
        take(Place::Archetype, 0, *spec.archetype);
    }
    for (size_t slot = 0; slot < spec.houseRules.size(); ++slot) {
        take(Place::HouseRule, slot, spec.houseRules[slot]);
    }
    for (size_t slot = 0; slot < spec.arcana.size(); ++slot) {
        take(Place::Arcanum, slot, spec.arcana[slot]);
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
    return runSteps(sevenSteps(conventions), spec, contributions, conventions, events);
}

} // namespace cascade
