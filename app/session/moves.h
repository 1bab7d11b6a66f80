#pragma once

#include "app/session/session.h"

namespace cascade::gui {

enum class Direction : int8_t { Backward = -1, Forward = 1 };

/// The list's row next to the current hand. If that is not listed, the one next to where it would be.
int neighbourRow(Session& session, Direction direction);

/// These follow the order of the list, and return false if there is nowhere to go.
bool stepHand(Session& session, Direction direction);
/// To the next cause in this hand, else to the next hand that diverges or cannot be checked.
bool jumpToDivergence(Session& session, Direction direction);

} // namespace cascade::gui
