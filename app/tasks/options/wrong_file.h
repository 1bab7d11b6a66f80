#pragma once

#include "app/tasks/options/game_fit.h"

namespace cascade {

/// What a file or folder is instead, if its start shows that it holds no hands under the field map of `fit`.
/// Hands with errors are hands. A stream is not read.
std::optional<Problem> whyNotHands(const std::string& path, const GameFit& fit);

} // namespace cascade
