#pragma once

#include "model/rules/binding.h"
#include "model/simulate/blackjack.h"

namespace cascade {

/// From `least` to `most`, both included.
struct CountRange {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    bool holds(int count) const { return count >= least && count <= most; }
    bool operator==(const CountRange&) const = default;
};

/// A test of the player's finished hand. Every part must hold.
struct HandCondition {
    CountRange total;
    CountRange cards;
    CountRange hits;
    /// Some card has one of these ranks and one of these suits. An empty set allows any.
    EnumSet<Rank> ranks;
    EnumSet<Suit> suits;

    bool holds(const HandSpec& spec) const;
    bool operator==(const HandCondition&) const = default;
};

struct EarnedArchetype {
    Name id;
    HandCondition when;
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

/// A ruleset's `simulation` section. See docs/simulation.md.
struct SimulationRules {
    static constexpr int mostDecks = 64;

    int decks = 6;
    bool dealerHitsSoft17 = false;
    Policy policy = Policy::Basic;
    /// A hand earns the first that holds. With none listed, its archetype is drawn at random.
    std::vector<EarnedArchetype> archetypes;
    /// By place. An effect whose condition fails is left out of that hand's spec.
    std::array<std::map<Name, HandCondition>, allPlaces.size()> conditions;
    Loadout loadout;
    /// The text it was read from. Opaque to the model.
    std::string original;
};

/// The ruleset's own section, else the defaults.
SimulationRules simulationOf(const Ruleset& rules);

/// Why hands cannot be dealt by `simulation` with the numbers of `rules`.
tl::expected<void, HandError> validate(const SimulationRules& simulation, const Ruleset& rules);

} // namespace cascade
