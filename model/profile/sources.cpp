#include "model/profile/sources.h"

namespace cascade {

std::optional<TrackId> witnessOf(const Hand& hand) {
    for (const TrackId id : {TrackId::Harness, TrackId::Ui, TrackId::Golden}) {
        if (const Track* track = hand.track(id); track != nullptr && track->hasEvents) {
            return id;
        }
    }
    return std::nullopt;
}

Sources sourcesFor(const Hand& hand, const Ruleset* rules, bool hasResolver, bool recordedAmounts) {
    const auto witness = witnessOf(hand);
    const bool fillsGaps = hasResolver || (rules != nullptr ? rules->learned : witness.has_value());
    Sources sources{.resolverDecides = hasResolver && (rules == nullptr || recordedAmounts)};
    if (fillsGaps) {
        sources.effects = OnTrust::WhatRulesLack;
        sources.limits = TrustedLimits::notIn(hand.spec);
        sources.limits = rules != nullptr ? sources.limits.norIn(*rules) : sources.limits;
    }
    if (recordedAmounts && !hasResolver && witness == TrackId::Harness) {
        sources.effects = OnTrust::Everything;
    }
    return sources;
}

bool leavesAmountsTo(const Track& witness, const HandSpec& spec) {
    const auto gaveSomething = [&](Name id) {
        return std::ranges::any_of(witness.events, [&](const RecordedEvent& event) {
            const bool idle =
                event.is(EventType::StickerScore) && event.values.addChips == 0 && event.values.addMult == 0;
            return event.values.source == id && !idle;
        });
    };
    bool leaves = false;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        leaves = leaves ||
                 (effect.onTrust && (effect.bare || place == Place::Archetype || gaveSomething(effect.id)));
    });
    return leaves;
}

} // namespace cascade
