#pragma once

#include "model/verdict/timeline.h"

namespace cascade {

/// A copy to show, in which each double has at most four decimals, or as many more as it takes to tell it
/// from every other double of the timeline.
Timeline withShortNumbers(Timeline timeline);

} // namespace cascade
