#pragma once

#include "model/hand/hand.h"
#include "model/rules/viewpoint.h"

namespace cascade {

/// Where a hand stands in its run. Two hands of a run with consecutive numbers are a step.
struct RunPlace {
    /// A hash of the file and `meta.run`.
    uint64_t run = 0;
    int64_t number = 0;

    RunPlace next() const { return {run, number + 1}; }
    RunPlace previous() const { return {run, number - 1}; }
    auto operator<=>(const RunPlace&) const = default;
};

/// None unless its `meta` has a `run`, and a `hand` that is a whole number.
std::optional<RunPlace> runPlaceOf(const Hand& hand);

/// What laws need of a hand.
struct RunHand {
    /// Bound to `rules`.
    HandSpec spec;
    std::shared_ptr<const Meta> meta;
    /// As the game had it, right or wrong, since its engine went on from that. NaN if none was recorded.
    double score = 0;
    std::optional<std::string> id;
    Origin origin;
    const Ruleset* rules = nullptr;
    /// Keeps `rules` alive if they are the hand's own.
    RulesetPtr embeddedRules;

    RunHand() = default;
    RunHand(const Hand& hand, const Ruleset& under) { assign(hand, under); }
    /// Keeps the buffers.
    void assign(const Hand& hand, const Ruleset& under);
    std::string displayName() const { return id ? *id : origin.text(); }
};

/// The seat of the run's own laws, and of the hand's.
constexpr Seat noEffect{Place::Archetype, 0};

/// Where a hand holds a charm or a house rule.
struct Tenure {
    /// Of the last.
    Seat seat = noEffect;
    int copies = 0;
};
Tenure tenureOf(const HandSpec& spec, Name id);

/// A step, as an effect sees it that is in both of its hands.
class StepView {
public:
    /// Both have a `meta`, and outlive this.
    StepView(const RunHand& earlier, const RunHand& later, Seat from, Seat to)
        : sequel_{&later.spec, to, {earlier.meta.get(), later.meta.get()}, earlier.score},
          spec_(&earlier.spec), seat_(from) {}
    /// For the run's own state, or for a step in which the owner has one seat in each hand.
    StepView(const RunHand& earlier, const RunHand& later, Name owner)
        : StepView(earlier, later, tenureOf(earlier.spec, owner).seat, tenureOf(later.spec, owner).seat) {}

    /// What a law reads. It points into this.
    Viewpoint earlier() const {
        Viewpoint view(*spec_, seat_);
        view.sequel = &sequel_;
        return view;
    }
    Viewpoint later() const { return {*sequel_.spec, sequel_.seat}; }

private:
    Sequel sequel_;
    const HandSpec* spec_;
    Seat seat_;
};

} // namespace cascade
