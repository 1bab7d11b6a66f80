#pragma once

#include "model/hand/track.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// For a UI track that has only text: the track with totals that its counters could have been showing.
/// Text is rounded, so among those the totals are chosen that add up, if any do.
Track withTotalsFromScreen(Track ui, const HandSpec& spec, const Conventions& conventions, Rounding rounding);

} // namespace cascade
