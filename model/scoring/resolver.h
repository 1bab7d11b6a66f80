#pragma once

#include "model/scoring/binding.h"
#include "model/scoring/event.h"
#include "model/scoring/variation.h"

namespace cascade {

/// Replaces `events` with the cascade of a bound spec. Pure; allocates only to grow `events`.
tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions, Events& events);

/// The same resolver, with its rules bent.
tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions,
                                      const Variation& variation, Events& events);

} // namespace cascade
