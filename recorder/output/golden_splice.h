#pragma once

#include "model/hand/track.h"

namespace cascade {

/// `record`, which is a valid JSON object, with its golden saying what `golden` does. Only the golden's
/// `events` and `score` are touched, and its marks of having stopped early, and a record that spans lines
/// gets one event a line, in its own indent and line ends.
std::string withGolden(std::string_view record, const Track& golden);

} // namespace cascade
