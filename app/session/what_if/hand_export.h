#pragma once

#include "model/hand/hand.h"
#include "recorder/files/problem.h"

namespace cascade::gui {

/// JSON Lines that any command reads: the hand, after its embedded ruleset if it has one.
std::string clipboardText(const Hand& hand);
/// A file of this one hand, as JSON Lines or a replay by its name.
OrProblem<void> saveHand(const Hand& hand, const std::string& path);

} // namespace cascade::gui
