#pragma once

#include "model/learn/effects/sighting.h"

namespace cascade {

/// A rule's size plus the cost of its exceptions. Stops counting once it is past `most`.
double costOf(const Rule& rule, Sightings sightings, double most = unbounded);

/// Makes single edits for as long as they make it cheaper.
Rule polished(Rule rule, Sightings sightings);

/// For a rule that has exceptions all the same: without the parts that only chip away at them. The search
/// prices an exception as if it were rare, which buys such parts too easily where there are many.
Rule pruned(Rule rule, Sightings sightings);

/// Without the clauses and the fine print that make no difference in these sightings.
Rule simplified(Rule rule, Sightings sightings);

} // namespace cascade
