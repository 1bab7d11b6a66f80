#pragma once

#include "model/learn/sighting.h"

namespace cascade {

/// Whether it mostly fires just what one other seat does. This needs no rules.
bool looksLikeACopier(Sightings sightings);

/// The cheapest copying rule, if any fits most of its firings. The specs are bound to the other rules.
std::optional<Rule> searchCopy(Sightings sightings);

/// Some games give a copy's events the name and slot of what it copies, so that the copier seems silent and
/// its target to fire twice. This moves those firings to the copier's slot, and returns such copiers' ids.
std::vector<Name> creditSilentCopiers(std::vector<Observation>& hands);

} // namespace cascade
