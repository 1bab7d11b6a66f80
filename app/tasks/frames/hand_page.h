#pragma once

#include "model/verdict/evaluation.h"
#include "recorder/files/problem.h"

namespace cascade {

/// Saves one HTML page that steps through the hand's beats and frames, and needs no other file and no
/// network. `hand` was judged under `settings`. One with an error is refused.
OrProblem<void> saveHandPage(const Evaluation& hand, const CheckSettings& settings, const std::string& path);

} // namespace cascade
