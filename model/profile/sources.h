#pragma once

#include "model/rules/binding.h"

/// Whose numbers a hand is judged by. Every such question is answered here; docs/comparison.md has the order.
namespace cascade {

/// The first of a hand's tracks that has events: the harness, the UI, the golden. Amounts on trust are its.
std::optional<TrackId> witnessOf(const Hand& hand);

/// What, beside the effects on trust, is taken from the recording.
struct TrustedLimits {
    bool cap = false;
    bool threshold = false;

    static TrustedLimits notIn(const HandSpec& spec) {
        return {!spec.written.has(SpecField::MercyCap), !spec.written.has(SpecField::EngineMomentMinChips)};
    }
    /// Less those that the ruleset states.
    TrustedLimits norIn(const Ruleset& rules) const {
        return {cap && !rules.mercyCap, threshold && !rules.engineMomentMinChips};
    }
    bool any() const { return cap || threshold; }
};

/// What one hand takes on trust, from its witness or from the answer of the game's resolver.
struct Sources {
    OnTrust effects = OnTrust::Nothing;
    TrustedLimits limits;
    /// The resolver outranks even the numbers in the spec. Those are still sent to it.
    bool resolverDecides = false;
};

/// `rules` is null if the hand has no ruleset. `recordedAmounts` is the user's `--amounts recorded`.
Sources sourcesFor(const Hand& hand, const Ruleset* rules, bool hasResolver, bool recordedAmounts);

/// Whether a bound hand needs its witness for some amount. A game whose specs carry all their numbers is held
/// to the default conventions, and an `{"id": …}` that gives nothing does not change that.
bool leavesAmountsTo(const Track& witness, const HandSpec& spec);

} // namespace cascade
