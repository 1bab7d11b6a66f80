#pragma once

#include "model/features/simulate/blackjack.h"
#include "model/rules/binding.h"
#include "model/rules/condition.h"

namespace cascade {

/// From `least` to `most`, both included.
struct CountRange {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    bool operator==(const CountRange&) const = default;
};

struct EarnedArchetype {
    Name id;
    Condition when;
};

/// A player's house rules or arcana.
struct Holding {
    /// The same for every hand, in this order. Without it, `count` different ones are drawn.
    std::optional<std::vector<Name>> fixed;
    CountRange count;
};

/// From ids with commas between, or "none".
Holding fixedHolding(std::string_view list);

struct Loadout {
    /// For each card.
    double stickerChance = 0.15;
    double softenerChance = 0.5;
    Holding houseRules{.count = {0, 1}};
    Holding arcana{.count = {0, 5}};
};

/// A ruleset's `simulation` section. Its schema describes each member.
struct SimulationRules {
    static constexpr int mostDecks = 64;

    int decks = 6;
    bool dealerHitsSoft17 = false;
    Policy policy = Policy::Basic;
    /// A hand earns the first that holds. With none listed, its archetype is drawn at random.
    std::vector<EarnedArchetype> archetypes;
    /// By place. An effect whose condition fails is left out of that hand's spec.
    std::array<std::map<Name, Condition>, allPlaces.size()> conditions;
    Loadout loadout;
    /// The text it was read from. Opaque to the model.
    std::string original;
};

/// The ruleset's own section, else the defaults.
SimulationRules simulationOf(const Ruleset& rules);

/// Whether it reads run state, which no simulated hand has: its figures would not be those of any game. An
/// archetype never is, since a hand needs one.
bool isLeftOut(const Ruleset& rules, Place place, Name id);
/// The ids of those that `simulation` would otherwise deal.
std::vector<std::string> effectsLeftOut(const SimulationRules& simulation, const Ruleset& rules);

/// Sentences on the archetypes that read run state, and on the effects that are "as recorded".
std::vector<std::string> stateNotDealt(const Ruleset& rules);

/// Why hands cannot be dealt by `simulation` with the numbers of `rules`.
tl::expected<void, HandError> validate(const SimulationRules& simulation, const Ruleset& rules);

} // namespace cascade
