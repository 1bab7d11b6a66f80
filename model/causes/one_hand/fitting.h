#pragma once

#include "model/causes/one_hand/evidence.h"

namespace cascade {

/// Wrong numbers that could account for the place where `events` first part from the evidence.
/// They are guesses until a Trial has reproduced the whole track with them.
Faults fitAtFirstDifference(const Evidence& evidence, const Events& events, const Match& match);

/// Round numbers for one effect's amount that give a bare score. Nearly any score has some, so they
/// count only when several reports share one.
Faults fitToScore(const Evidence& evidence);

} // namespace cascade
