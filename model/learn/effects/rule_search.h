#pragma once

#include "model/learn/effects/sighting.h"
#include "model/learn/effects/vocabulary.h"

namespace cascade {

/// The cheapest rule of amounts and retriggers that the search finds. It has not been judged, and may have
/// any number of exceptions. With `only`, it is built from those quantities alone.
Rule searchRule(Sightings sightings, Breadth widest = Breadth::Wide, std::span<const Quantity> only = {});

} // namespace cascade
