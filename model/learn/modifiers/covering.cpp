#include "model/learn/modifiers/hearing.h"

#include <set>

namespace cascade {

void cover(Modifier& modifier, Tryings exceptions, bool byName, Hearing& hearing) {
    const auto alter = [&](Modifying how) { addOnce(modifier.clauses, modifier.clause(how)); };
    if (std::erase_if(exceptions, [](const Trying& own) { return own.sighting == nullptr; }) > 0 &&
        !modifier.flag) {
        alter({.whom = Whom::Pips});
    }
    std::set<EffectId> victims;
    for (const Trying& own : exceptions) {
        victims.insert(own.victim());
    }
    const auto covers = [&](Whom whom) {
        const Modifying how{.whom = whom};
        return std::ranges::all_of(exceptions, [&](const Trying& own) {
            bool reached = false;
            const HandSpec& spec = own.sighting->hand->spec;
            forEachSeat(spec, [&](Seat seat, const Effect& effect) {
                reached |= EffectId(seat.place, effect.id) == modifier.id &&
                           reaches({seat, &how}, spec, own.sighting->seat);
            });
            return reached;
        });
    };
    using enum Whom;
    // One rule alone cannot show that it is the seat that counts.
    const auto narrowest = victims.size() > 1
                               ? std::vector{Left,   Right,    Neighbours, Leftmost,   Rightmost,
                                             Others, Stickers, Archetype,  HouseRules, All}
                               : std::vector{Others, All};
    if (modifier.flag && !victims.empty()) {
        alter({.whom = Self});
    } else if (byName && victims.size() == 1) {
        alter({.whom = Named, .ids = {victims.begin()->second}});
    } else if (!victims.empty()) {
        // No choice of others reaches the modifier's own seat.
        const Whom* whom = firstWhere(narrowest, covers);
        alter({.whom = whom != nullptr ? *whom : All});
    }
    hearing.rebind(modifier);
}

void coverWhatIsLeft(Hearing& hearing) {
    std::vector<bool> modified(hearing.hands.hands().size());
    std::vector<std::pair<Modifier*, std::vector<uint32_t>>> known;
    for (Modifier& modifier : hearing.study.modifiers) {
        for (const uint32_t hand : modifier.clauses.empty()
                                       ? std::vector<uint32_t>()
                                       : known.emplace_back(&modifier, hearing.handsWith(modifier)).second) {
            modified[hand] = true;
        }
    }
    Tryings left = exceptionsAmong(hearing.hands.tryOnAll());
    std::set<EffectId> failAnyway;
    for (const Trying& own : filtered(left, [&](const Trying& one) { return !modified[one.hand]; })) {
        failAnyway.insert(own.victim());
    }
    std::erase_if(left, [&](const Trying& own) { return failAnyway.contains(own.victim()); });
    while (!left.empty() && !known.empty()) {
        const auto exceptionsOf = [&](const auto& entry) {
            return filtered(left, [&](const Trying& own) {
                return std::ranges::binary_search(entry.second, own.hand) && own.victim() != entry.first->id;
            });
        };
        const auto most = std::ranges::max_element(
            known, {}, [&](const auto& entry) { return exceptionsOf(entry).size(); });
        cover(*most->first, exceptionsOf(*most), true, hearing);
        std::erase_if(left, [&](const Trying& own) {
            return std::ranges::binary_search(most->second, own.hand) && own.victim() != most->first->id;
        });
        known.erase(most);
    }
}

size_t contradictRules(Hearing& hearing) {
    hearing.hands.bindTo(enforcedRules(hearing.study));
    const Tryings exceptions = exceptionsAmong(hearing.hands.tryOnAll());
    std::map<EffectId, size_t> withOtherPips;
    for (const Trying& own : exceptions) {
        const Observation& hand = hearing.hands.hands()[own.hand];
        if (own.sighting != nullptr && hearing.study.effects.at(own.victim()).learned()) {
            hearing.study.effects.at(own.victim()).contradict(hand);
            ++hearing.study.effects.at(own.victim()).exceptions;
        } else if (own.sighting != nullptr &&
                   modificationOf(hand.spec, own.sighting->seat, Manner::Silences, hand.play) != nullptr) {
            // It fired where it was taken to be silenced.
            for (Modifier& modifier : hearing.study.modifiers) {
                if (!modifier.clauses.empty() && modifier.isIn(hand) && modifier.id != own.victim()) {
                    cover(modifier, {own}, true, hearing);
                }
            }
        }
        forEachEffect(hand.spec, [&](Place place, size_t, const Effect& effect) {
            withOtherPips[{place, effect.id}] += own.sighting == nullptr && place >= Place::HouseRule ? 1 : 0;
        });
    }
    const size_t most =
        withOtherPips.empty()
            ? 0
            : std::ranges::max(mapped(withOtherPips, &decltype(withOtherPips)::value_type::second));
    for (const auto& [id, hands] : withOtherPips) {
        if (hands == most && most > 0) {
            hearing.study.modifiers.push_back({id, {}, {altering(Whom::Pips)}});
        }
    }
    return exceptions.size();
}

} // namespace cascade
