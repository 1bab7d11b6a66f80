#pragma once

#include "model/rules/modification.h"
#include "model/verdict/evaluation.h"

namespace cascade {

/// Whether the hand's error is that chips × mult left the finite numbers. Its events lead up to that.
bool overflowed(const Evaluation& evaluation);

/// The reference's lane for a hand that has no error, or has overflowed.
Track referenceLane(const Evaluation& evaluation);

/// A hand and the reference's events for it, with how much of them can be relied on.
struct ScoredHand {
    ScoredHand(const Evaluation& scored, const CheckSettings& fit);

    const Evaluation& evaluation;
    const CheckSettings& settings;
    const Conventions& conventions;
    const HandSpec& spec;
    Track track;
    /// One for each of `track`'s. What that leaves out is neutral here.
    Events events;
    /// How many events, from the first, are what the seven steps make of what fired. Only these are sure to
    /// name cards and effects that the hand has.
    size_t sound = 0;
    Play play;

    bool allSound() const { return sound == events.size() && stepsEndThere_; }
    /// Whether the cascade ran. A hand that does not score has at most its FinalScore.
    bool scores() const { return events.size() > 1; }
    bool halved() const { return find(EventType::DeathsHesitationFire).has_value(); }
    std::optional<size_t> find(EventType type) const;
    /// The running totals that event `index` started from.
    Event before(size_t index) const {
        return index > 0 ? events[index - 1] : Event{.mult = static_cast<double>(conventions.startMult)};
    }
    /// The effect that the event belongs to, if the hand has it.
    std::optional<Seat> seatOf(size_t index) const;
    /// Whether a rule, and not a recording, says what fires in this seat.
    bool hasRule(Seat seat) const;
    /// Whether the event is a card's pips or sticker, for the second time or later.
    bool repeats(size_t index) const;
    /// The first arcanum with this id.
    std::optional<Seat> arcanumNamed(Name id) const;

private:
    bool stepsEndThere_ = false;
};

} // namespace cascade
