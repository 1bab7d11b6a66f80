#pragma once

#include "app/session/played_run/played_run.h"

/// A run in English. Names and values in it are a stranger's text.
namespace cascade::gui {

/// "5 hands of 44 break a law, in run 7"
std::string runHeadline(const PlayedRun& run);

/// All that the strip shows of a hand, a line for each thing. `charted` names a counter, or is empty.
std::vector<std::string> linesAbout(const PlayedHand& hand, std::string_view charted);

/// "Since hand 34, a win: 3 values changed.", or why the hand has no step to it.
std::string stepHeadline(const PlayedRun& run, size_t position);

} // namespace cascade::gui
