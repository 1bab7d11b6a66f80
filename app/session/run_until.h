#pragma once

#include "app/session/moves.h"
#include "model/features/filter/filter.h"

namespace cascade::gui {

/// Moves the cursor to the next event that matches, or the next hand if the filter asks about no
/// event. It follows the order of the list, in the background; `done` hears whether there was one.
void runUntil(Session& session, const Filter& filter, Direction direction,
              const std::function<void(bool)>& done);

} // namespace cascade::gui
