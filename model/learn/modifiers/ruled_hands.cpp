#include "model/learn/modifiers/ruled_hands.h"

#include "model/learn/effects/retrigger_search.h"

namespace cascade {

bool Modifier::isIn(const Observation& hand) const {
    bool found = false;
    forEachSeat(hand.spec, [&](Seat seat, const Effect& effect) {
        found = found || (flag ? seat.place == Place::Arcanum && holds(*flag, {hand.spec, seat})
                               : id == EffectId(seat.place, effect.id));
    });
    return found;
}

RuleTable withModifiers(RuleTable own, std::span<const Modifier> modifiers) {
    for (const Modifier& modifier : modifiers) {
        for (auto& [id, rule] : own) {
            if (modifier.flag ? id.first == Place::Arcanum : id == modifier.id) {
                append(rule.clauses, modifier.clauses);
            }
        }
    }
    return own;
}

std::set<EffectId> effectsThatFire(const std::vector<Observation>& hands) {
    std::set<EffectId> loud;
    for (const Observation& hand : hands) {
        for (const auto& queue : hand.fired) {
            for (const Contribution& firing : queue) {
                const auto seat = firing.amounts != Amounts() ? seatOf(firing) : std::nullopt;
                if (const Effect* effect = seat ? effectAt(hand.spec, *seat) : nullptr) {
                    loud.emplace(seat->place, effect->id);
                }
            }
        }
    }
    return loud;
}

RuledHands::RuledHands(std::vector<Observation> hands) : hands_(std::move(hands)) {
    for (Observation& hand : hands_) {
        auto& own = sightings_.emplace_back();
        forEachSeat(hand.spec, [&](Seat seat, const Effect&) { own.emplace_back(hand, seat); });
        // Whose doing they are is ours to find.
        for (Card& card : hand.spec.cards) {
            card.bentPips.reset();
        }
    }
}

void RuledHands::replaceModifiers(const RuleTable& rules) {
    for (const auto& [id, rule] : rules) {
        rules_[id] = rule;
    }
}

void RuledHands::bindTo(const RuleTable& rules) {
    replaceModifiers(rules);
    for (Observation& hand : hands_) {
        forEachEffect(hand.spec, [&](Place place, size_t, Effect& effect) {
            effect.rule = &rules_.at({place, effect.id});
            effect.onTrust = effect.rule->alwaysRecorded();
        });
        findModifications(hand.spec, hand.play.modifications);
    }
}

void RuledHands::tryOn(uint32_t position, std::vector<Trying>& into) {
    Observation& hand = hands_[position];
    findModifications(hand.spec, hand.play.modifications);
    thread_local std::vector<Contribution> firings;
    const ptrdiff_t first = std::ssize(into);
    for (const Sighting& sighting : sightings_[position]) {
        const Rule& rule = *sighting.view().effect()->rule;
        firings.clear();
        if (addFirings(rule, hand.spec, sighting.seat, hand.play, firings)) {
            const bool skipped = sighting.seat.place == Place::Sticker &&
                                 !contains(sighting.fired, false, &Contribution::fromSticker);
            std::erase_if(firings,
                          [&](const Contribution& own) { return skipped && own.amounts == Amounts(); });
            const bool repeatsOtherwise =
                (rule.retriggers() || rule.copies()) && cardsScoreAsRuled(hand) == false;
            into.push_back({position, &sighting, !sameFirings(firings, sighting.fired) || repeatsOtherwise});
        }
    }
    // A copy of a wrong rule is wrong through no fault of its own.
    const std::span own(into.begin() + first, into.end());
    const auto copies = [](const Trying& one) { return one.sighting->view().effect()->rule->copies(); };
    if (std::ranges::any_of(own, [&](const Trying& one) { return one.wrong && !copies(one); })) {
        into.erase(std::remove_if(into.begin() + first, into.end(), copies), into.end());
    }
    const auto otherPips = [&](const Contribution& firing) {
        const RuledPips ruled = ruledPips(hand.spec, static_cast<size_t>(firing.slot), hand.play);
        return firing.type == EventType::PipScore && ruled.known && ruled.pips != firing.amounts.chips;
    };
    into.push_back({position, nullptr, std::ranges::any_of(hand.fired[Queue::Cards], otherPips)});
}

std::vector<Trying> RuledHands::tryOnAll() {
    std::vector<Trying> all;
    for (uint32_t hand = 0; hand < hands_.size(); ++hand) {
        tryOn(hand, all);
    }
    return all;
}

} // namespace cascade
