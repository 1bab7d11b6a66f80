#pragma once

#include "model/features/runs/score_distribution.h"
#include "model/hand/track.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

struct EffectTally {
    Place place = Place::Sticker;
    Name id;
    /// Hands whose spec has it and whose events are known; of those, the ones where it has an event.
    uint64_t held = 0;
    uint64_t fired = 0;
    /// Of the hands where it fired and the score is known.
    uint64_t scored = 0;
    ScoreSum scoreSum;

    Estimate<double> firingRate() const { return rateOf(fired, held); }
    double meanScore() const { return scored > 0 ? scoreSum.value() / static_cast<double>(scored) : 0; }
};

/// How many hands of a run something is true of.
struct RunRate {
    /// As --json names it.
    std::string_view key;
    std::string_view label;
    uint64_t count = 0;
    uint64_t outOf = 0;

    Estimate<double> rate() const { return rateOf(count, outOf); }
};

/// What a run of hands comes to, simulated or recorded. All of it is whole numbers, so parts add up
/// to the same whole in any order.
class RunStatistics {
public:
    /// `track` may lack events, or a score.
    void add(const HandSpec& spec, const Track& track);
    /// Only the simulator knows the dealer's cards.
    void addDealer(bool bust);
    void add(const RunStatistics& other);

    uint64_t hands() const { return hands_; }
    uint64_t handsWithEvents() const { return withEvents_; }
    const ScoreDistribution& scores() const { return scores_; }
    /// Win, bust, loss and push.
    std::vector<RunRate> outcomes() const;
    /// Naturals, hands that score, engine moments and, if known, the dealer's busts.
    std::vector<RunRate> highlights() const;
    /// By event type, the hands that have one.
    std::vector<RunRate> events() const;
    /// By place, then id.
    std::vector<EffectTally> effects() const;

private:
    void addEffects(const HandSpec& spec, const Track& track, std::optional<int64_t> score);

    struct HeldEffect {
        EffectTally tally;
        /// So that two of a kind in one hand count once.
        uint64_t lastHand = 0;
    };

    uint64_t hands_ = 0;
    uint64_t withEvents_ = 0;
    uint64_t naturals_ = 0;
    uint64_t engineMoments_ = 0;
    uint64_t dealerHands_ = 0;
    uint64_t dealerBusts_ = 0;
    std::array<uint64_t, outcomeNames.size()> byOutcome_{};
    std::array<uint64_t, eventTypeNames.size()> byEvent_{};
    std::array<std::unordered_map<Name, HeldEffect>, allPlaces.size()> effects_;
    ScoreDistribution scores_;
};

} // namespace cascade
