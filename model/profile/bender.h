#pragma once

#include "model/scoring/hand_spec.h"

namespace cascade {

/// The numbers of the steps that a charm or a house rule may **bend**, as a boss does that makes hearts count
/// no pips. The order of the steps is never bent.
enum class StepNumber : uint8_t { Pips, LongGame, BustShare, Cap };
constexpr std::string_view nameOf(StepNumber number) {
    constexpr std::array names{"the pips", "the Long Game", "Death's Hesitation", "the mercy cap"};
    return names[static_cast<size_t>(number)];
}

/// What a bend may depend on, a bit for each. The lowest are a card's rank, or the number of hits.
using Situation = uint32_t;
inline constexpr Situation rankBits = (1U << rankCount) - 1;
inline constexpr Situation suitBits = ((1U << suitCount) - 1) << rankCount;

/// One of those numbers, as one hand's track has it.
struct NumberSeen {
    StepNumber number = StepNumber::Pips;
    /// It is not what the documentation says.
    bool bent = false;
    /// For pips, the card's.
    uint16_t slot = 0;
    Situation situation = 0;
    double value = 0;
};

/// A bent number that is taken on trust, and the effect whose doing it is.
struct Bend {
    NumberSeen seen;
    Name effect;
};

/// An effect that bends a number, or might.
struct Bender {
    Name effect;
    StepNumber number = StepNumber::Pips;
    /// It does so in a situation that has all the bits of any one of these.
    std::vector<Situation> where;

    bool couldBend(const NumberSeen& seen) const {
        return seen.number == number &&
               std::ranges::any_of(where, [&](Situation bits) { return (seen.situation & bits) == bits; });
    }
};

/// The ids of the hand's charms and house rules that might bend a number, sorted. One that a ruleset
/// describes does what that says, and nothing else.
inline std::vector<Name> possibleBenders(const HandSpec& spec) {
    std::vector<Name> ids;
    for (const auto* held : {&spec.houseRules, &spec.arcana}) {
        for (const Effect& effect : *held) {
            if (effect.onTrust || !effect.written.empty()) {
                ids.push_back(effect.id);
            }
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

} // namespace cascade
