#pragma once

#include "model/scoring/steps.h"

namespace cascade {

/// Replaces `into` with what a bound spec's cards and effects fire, whether or not the hand scores.
/// Effects on trust, and those that depend on them, are listed as `unknown`.
void contribute(const HandSpec& spec, Contributions& into);

/// Replaces `events` with the cascade of a bound spec. A hand that scores with an unknown effect is an
/// error that names it. Pure; allocates only to grow its buffers.
tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions, Events& events);

} // namespace cascade
