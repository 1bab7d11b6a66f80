#pragma once

#include "model/features/simulate/random_stream.h"
#include "model/features/simulate/simulation_rules.h"

namespace cascade {

/// Plays blackjack, each hand from a freshly shuffled shoe, and dresses it in a loadout.
/// Keeps buffers, so use one for each thread.
class Simulator {
public:
    /// `simulation` has passed `validate`, and `rules` outlives the hands. Effects that may be "as recorded"
    /// are only drawn `forTheGame`, whose resolver can score them. What `isLeftOut` is never dealt.
    Simulator(const Ruleset& rules, SimulationRules simulation, uint64_t seed, bool forTheGame = false);

    /// Fills `spec` with hand `number`, bound, and carrying the numbers of its flat effects. Returns the
    /// dealer's total. The dealer plays on even where the hand is already decided, so that the total depends
    /// on no policy.
    HandTotal deal(uint64_t number, HandSpec& spec);

private:
    struct Offer {
        Effect effect;
        Condition when;

        /// As seen from the seat that it would take.
        bool appliesTo(const HandSpec& spec, Place place, size_t slot) const {
            return holds(when, {spec, {place, static_cast<int32_t>(slot)}});
        }
    };

    HandTotal play(RandomStream random, HandSpec& spec);
    Card draw(RandomStream& random);
    void addStickers(RandomStream random, HandSpec& spec) const;
    void hold(Place place, const Holding& holding, RandomStream random, HandSpec& spec);
    const std::vector<Offer>& offers(Place place) const { return offers_[static_cast<size_t>(place)]; }

    const Ruleset* rules_;
    SimulationRules simulation_;
    uint64_t seed_;
    HandSpec blank_;
    /// By place: the fixed effects in their order, else all that can be drawn.
    std::array<std::vector<Offer>, allPlaces.size()> offers_;
    std::vector<uint32_t> drawn_;
};

/// Hands `first` to `end` - 1 of a run.
struct HandRange {
    uint64_t first = 0;
    uint64_t end = 0;
};

/// Shard `index` (from 1) of `count`. Shards are contiguous, so joined in order they are the whole run.
HandRange shardOf(uint64_t hands, uint32_t index, uint32_t count);

} // namespace cascade
