#pragma once

#include "model/learn/effects/sighting.h"

namespace cascade {

inline constexpr std::array allCopyTargets{CopyTarget::Left, CopyTarget::Right, CopyTarget::Leftmost,
                                           CopyTarget::Rightmost};

/// Whether it mostly fires just what one other seat does. This needs no rules.
bool looksLikeACopier(Sightings sightings);

/// The cheapest copying rule, if any fits most of its firings. The specs are bound to the other rules.
std::optional<Rule> searchCopy(Sightings sightings);

} // namespace cascade
