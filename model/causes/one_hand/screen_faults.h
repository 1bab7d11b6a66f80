#pragma once

#include "model/causes/faults/fault.h"
#include "model/compare/comparison.h"

namespace cascade {

/// The one or two screen faults under which `subject` is a right presentation of `reference` in every
/// recorded field; empty if there are none. Without `presentation`, only lost, doubled and misplaced
/// events are looked for, as faults of a log.
Hypothesis findScreenFaults(const Track& reference, const Track& subject, const CompareContext& context,
                            bool presentation);

/// What an animator with these faults would record of `events`.
Track animateUnder(const Hypothesis& faults, const Track& events, const Animator& animator, bool slowMode);
/// What a log with these faults would keep of `events`.
Track relogUnder(const Hypothesis& faults, Track events);

} // namespace cascade
