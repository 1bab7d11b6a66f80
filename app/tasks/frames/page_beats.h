#pragma once

#include "app/tasks/frames/page_data.h"
#include "model/features/explain/explanation.h"

namespace cascade::page {

/// For each row of the hand's `timeline`: what was expected, what was recorded, and its cells.
List beatsOf(const Evaluation& hand, const Timeline& timeline, const Explanation& why);

} // namespace cascade::page
