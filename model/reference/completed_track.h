#pragma once

#include "model/hand/track.h"
#include "model/scoring/hand_spec.h"

#include <cmath>

namespace cascade {

inline constexpr FieldSet amountFields{Field::AddChips, Field::AddMult, Field::XMult};

/// The track with the totals that follow from its own amounts, and the amounts that follow from its own
/// totals. Nothing recorded changes. Totals are left out where they would not lead to the next one that it
/// records, since nothing then tells where its arithmetic went astray.
Track completed(Track track, const HandSpec& spec, const Conventions& conventions);
/// The same, in place.
void complete(Track& track, const HandSpec& spec, const Conventions& conventions);

/// The `x` near `estimate` for which `apply(x)` is exactly `wanted`, preferring one that a person would
/// write; else the estimate.
template <class Apply> double solveExactly(double estimate, double wanted, const Apply& apply) {
    const double infinity = std::numeric_limits<double>::infinity();
    for (const double candidate : {std::round(estimate * 1e9) / 1e9, estimate,
                                   std::nextafter(estimate, infinity), std::nextafter(estimate, -infinity)}) {
        if (apply(candidate) == wanted) {
            return candidate;
        }
    }
    return estimate;
}

} // namespace cascade
