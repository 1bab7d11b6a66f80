#include "model/learn/effects/retrigger_search.h"

#include "model/rules/resolver.h"

namespace cascade {
namespace {

std::set<EffectId> effectsIn(const HandSpec& spec) {
    std::set<EffectId> held;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        if (place != Place::Archetype) {
            held.emplace(place, effect.id);
        }
    });
    return held;
}

} // namespace

std::set<EffectId> findRetriggerers(const std::vector<Observation>& hands, const std::set<EffectId>& silent,
                                    const std::set<EffectId>& copiers) {
    constexpr size_t mostRetriggerers = 64;
    struct Holdings {
        double all = 0;
        double repeated = 0;
        std::vector<size_t> hands;
    };
    std::map<EffectId, Holdings> holdings;
    for (size_t i = 0; i < hands.size(); ++i) {
        for (const EffectId& id : effectsIn(hands[i].spec)) {
            holdings[id].hands.push_back(i);
        }
    }
    std::set<EffectId> found;
    std::vector<int> suspectsIn(hands.size());
    const auto recount = [&](Holdings& own, int others) {
        own.all = own.repeated = 0;
        for (const size_t i : own.hands) {
            own.all += suspectsIn[i] == others ? 1 : 0;
            own.repeated += suspectsIn[i] == others && hands[i].hasRepeats() ? 1 : 0;
        }
        return own.repeated;
    };
    const auto mark = [&](const EffectId& id, int change) {
        for (const size_t i : holdings[id].hands) {
            suspectsIn[i] += change;
        }
    };
    while (found.size() < mostRetriggerers) {
        const EffectId* likeliest = nullptr;
        double highest = 0;
        for (auto& [id, own] : holdings) {
            if (recount(own, 0) >= (silent.contains(id) ? 1 : 3) && !copiers.contains(id)) {
                const double share = own.repeated / (own.all + 5) * (silent.contains(id) ? 2 : 1);
                likeliest = share > highest ? &id : likeliest;
                highest = std::max(highest, share);
            }
        }
        if (likeliest == nullptr) {
            break;
        }
        found.insert(*likeliest);
        mark(*likeliest, 1);
    }
    // One that was often held beside the real cause may have been picked first.
    for (const EffectId& id : std::set(found)) {
        if (recount(holdings[id], 1) == 0) {
            found.erase(id);
            mark(id, -1);
        }
    }
    return found;
}

std::optional<bool> cardsScoreAsRuled(const Observation& hand) {
    thread_local Contributions ruled;
    contribute(hand.spec, ruled);
    // While rules are studied the spec is bound without their modifiers, which only the hand's `play` keeps.
    const auto known = [&](Seat seat) {
        return !contains(ruled.unknown, seat) &&
               modificationOf(hand.spec, seat, Manner::Silences, hand.play) == nullptr;
    };
    const auto slotsOf = [&](const Contributions& all, Queue queue, EventType type) {
        std::vector<int32_t> slots;
        for (const Contribution& firing : all[queue]) {
            if (firing.type == type &&
                (type == EventType::PipScore || known({Place::Sticker, firing.slot}))) {
                slots.push_back(firing.slot);
            }
        }
        return slots;
    };
    const auto agree = [&](Queue queue, EventType type) {
        return slotsOf(ruled, queue, type) == slotsOf(hand.fired, queue, type);
    };
    if (agree(Queue::Cards, EventType::PipScore) && agree(Queue::Cards, EventType::StickerScore) &&
        agree(Queue::StickersTimes, EventType::ArcanumMultiplicative)) {
        return true;
    }
    const bool excused = contains(ruled.unknown, Place::Arcanum, &Seat::place);
    return excused ? std::nullopt : std::optional(false);
}

std::vector<Repeating> waysToRepeat() {
    std::vector<Repeating> ways;
    for (const RepeatOrder order :
         {RepeatOrder::AtOnce, RepeatOrder::AfterByCard, RepeatOrder::AfterByArcanum}) {
        ways.insert(ways.end(),
                    {{order, true, true}, {order, false, false}, {order, true, false}, {order, false, true}});
    }
    return ways;
}

} // namespace cascade
