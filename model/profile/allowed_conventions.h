#pragma once

#include "model/scoring/conventions.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// The values of the conventions that a hand may be held to.
struct AllowedConventions {
    /// Tried first, and always allowed.
    Conventions likeliest;
    /// By convention: its other values that are allowed, a bit for each.
    std::array<uint8_t, conventionCount> others{};
    /// The input is split evenly on these, so a hand has to fit every allowed value, and not just one.
    OpenConventions tied;

    /// With every value of the `open` conventions allowed. Rounding is never open: the documentation fixes
    /// it.
    static AllowedConventions opening(OpenConventions open, const Conventions& likeliest = {});
    static AllowedConventions any(const Conventions& likeliest = {}) {
        return opening(OpenConventions().set(), likeliest);
    }

    bool allows(size_t convention, size_t value) const;
    /// Those with more than one value.
    OpenConventions open() const;
    /// Allows only the `values` of this convention, a bit for each. The first of them is the likeliest.
    void allowOnly(size_t convention, unsigned values);
    AllowedConventions with(size_t convention, size_t value) const;
};

/// The conventions that could make a difference to this hand's events.
OpenConventions conventionsAtStake(const HandSpec& spec);

/// Those whose values are equal on paper. A game's own arithmetic may be none of them, and then fits now one
/// and now another, so no hand is ever blamed for being in a minority on these.
OpenConventions lastBitConventions();

} // namespace cascade
