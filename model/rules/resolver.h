#pragma once

#include "model/scoring/steps.h"

namespace cascade {

/// Replaces `into` with what a bound spec's cards and effects fire, whether or not the hand scores.
/// Effects on trust, and those that depend on them, are listed as `unknown`.
void contribute(const HandSpec& spec, Contributions& into);

/// Whether one of its rules reads the totals so far.
bool readsTotals(const HandSpec& spec);
/// As `contribute`, but such rules read the totals of `cascade`, however those came about.
void contributeAmid(const Events& cascade, const HandSpec& spec, Contributions& into);
/// How often such rules are run on the totals of the round before. Each round puts at least one more of an
/// effect's two turns right, and the first mostly puts all.
inline size_t roundsToSettleTotals(const HandSpec& spec) {
    return 2 * (spec.arcana.size() + spec.houseRules.size()) + 2;
}

/// Replaces `events` with the cascade of a bound spec. A hand that scores with an unknown effect is an
/// error that names it. Pure; allocates only to grow its buffers.
tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions, Events& events);

} // namespace cascade
