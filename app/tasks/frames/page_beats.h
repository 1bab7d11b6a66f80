#pragma once

#include "app/tasks/frames/hand_pieces.h"
#include "app/tasks/frames/page_data.h"
#include "model/features/explain/explanation.h"

namespace cascade::page {

/// For each row of the hand's `timeline`: what was expected, what was recorded, and its cells.
List beatsOf(const Evaluation& hand, const Timeline& timeline, const Explanation& why,
             std::span<const HandPiece> pieces);

} // namespace cascade::page
