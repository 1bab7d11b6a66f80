#pragma once

#include "model/hand/hand.h"

#include <random>

namespace cascade::testing {

/// A game that follows the seven steps and nothing else: its conventions, what it records and what its charms
/// do on each hand are all drawn at random. It scores by itself, from docs/rules.md, and not by our steps.
class UnrulyGame {
public:
    enum class Records : uint8_t { Everything, Amounts, AmountsAndScore, Totals, TextAlone };

    explicit UnrulyGame(uint64_t seed);

    /// With the track or tracks that the game records.
    Hand deal();
    /// The last hand's events, with every field.
    const Track& truth() const { return truth_; }
    /// The same hand as the game would record these events.
    Hand recorded(Hand hand, const Track& events) const;

    Conventions conventions;
    Records records;

private:
    size_t below(size_t limit) { return random_() % limit; }
    HandSpec dealSpec();
    void scoreCards(const HandSpec& spec, const std::vector<size_t>& scorings);
    void scoreArchetype(const HandSpec& spec);
    void fireArcana(const HandSpec& spec, EventType pass);
    void tagEngineMoment(const HandSpec& spec);
    void score(const HandSpec& spec);
    Event& emitEvent(EventType type, Name source, size_t slot, int64_t chips = 0, double mult = 0,
                     double xMult = 1);

    std::mt19937_64 random_;
    FieldSet omitted_;
    bool animates_;
    bool limitsOnSpec_;
    bool copiesBearTheCopiedId_;
    Events events_;
    int64_t chips_ = 0;
    double mult_ = 0;
    Track truth_;
};

} // namespace cascade::testing
