#pragma once

#include "model/learn/effects/sighting.h"

namespace cascade {

/// Some games give a copy's events the name and slot of what it copies, so that the copier seems silent and
/// its target to fire twice. This moves those firings to the copier's slot, and returns such copiers' ids.
std::vector<Name> creditSilentCopiers(std::vector<Observation>& hands);

} // namespace cascade
