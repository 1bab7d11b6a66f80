#include "model/scoring/hand_spec.h"

#include <fmt/format.h>

#include <iterator>

namespace cascade {

void HandSpec::clear() {
    restartAs({});
    runState.clear();
}

const RunState& HandSpec::state(uint16_t entry) const {
    static const RunState none;
    return entry == 0 ? none : entryStates[entry - 1];
}

const Effect* effectAt(const HandSpec& spec, Place place, size_t slot) {
    switch (place) {
    case Place::Sticker:
        return slot < spec.cards.size() && spec.cards[slot].sticker ? &*spec.cards[slot].sticker : nullptr;
    case Place::Archetype: return spec.archetype ? &*spec.archetype : nullptr;
    case Place::HouseRule: return slot < spec.houseRules.size() ? &spec.houseRules[slot] : nullptr;
    case Place::Arcanum: break;
    }
    return slot < spec.arcana.size() ? &spec.arcana[slot] : nullptr;
}

HandSpec selfContained(HandSpec spec) {
    forEachEffect(spec, [](Place place, size_t, Effect& effect) {
        if (effect.rule == nullptr && !effect.onTrust) {
            effect.written = effectWith(place, effect.id, effect.amounts).written;
            effect.bare = false;
        }
    });
    spec.written |= {SpecField::Outcome, SpecField::HitCount, SpecField::HouseRules, SpecField::Arcana,
                     SpecField::Softener};
    if (spec.engineMomentMinChips != anyChips && spec.engineMomentMinChips != noEngineMoment) {
        spec.written.add(SpecField::EngineMomentMinChips);
    }
    if (spec.mercyCap != noMercyCap) {
        spec.written.add(SpecField::MercyCap);
    }
    return spec;
}

std::string identityOf(const HandSpec& spec) {
    std::string identity =
        fmt::format("{} {} {} {} {} {{{}}}", nameOf(spec.outcome), spec.hitCount, spec.softener,
                    spec.mercyCap, spec.engineMomentMinChips, stateText(spec.runState));
    const auto out = std::back_inserter(identity);
    for (const Card& card : spec.cards) {
        fmt::format_to(out, "{}{{{}}}", nameOf(card).text(), stateText(spec.state(card.state)));
    }
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        fmt::format_to(out, "|{} {} {}:{} {} {} {} {{{}}}", static_cast<int>(place), slot,
                       effect.id.text().size(), effect.id.text(), effect.amounts.chips, effect.amounts.mult,
                       effect.amounts.xMult, stateText(spec.state(effect.state)));
    });
    return identity;
}

std::string_view impossibility(const HandSpec& spec) {
    if (spec.cards.size() < 2) {
        return "it has fewer than two cards";
    }
    int total = 0;
    for (const Card& card : spec.cards) {
        total += hardPips(card.rank);
    }
    if (spec.outcome == Outcome::Bust && total <= 21) {
        return "it is a bust at 21 or under";
    }
    if (total > 21 && (spec.outcome == Outcome::Win || spec.outcome == Outcome::Push)) {
        return "it is over 21 and not a bust";
    }
    if (total - hardPips(spec.cards.back().rank) > 21) {
        return "a card was drawn after the bust";
    }
    if (static_cast<size_t>(spec.hitCount) > spec.cards.size() - 2) {
        return "it has more hits than drawn cards";
    }
    return {};
}

} // namespace cascade
