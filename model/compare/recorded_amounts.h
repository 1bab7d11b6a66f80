#pragma once

#include "model/hand/track.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// For charms that are code: gives each effect the amounts that `harness` recorded for it, marked
/// as written. An effect with no event there gave nothing on this hand, unless the track stopped early.
void takeRecordedAmounts(HandSpec& spec, const Track& harness, const Conventions& conventions);

} // namespace cascade
