#pragma once

#include "model/check/evaluation.h"

#include <chrono>

namespace cascade {

/// The `field` of the error that hands get once the game's resolver has failed for good.
constexpr std::string_view resolverFailure = "--resolver";

/// The game's own resolver, as a shell command that the user gave. See docs/integration.md.
std::shared_ptr<GameResolver> resolverRunBy(std::string command, std::chrono::milliseconds patience);

/// The spec as it was recorded. Under any ruleset but the demo its short forms are written out, and
/// what it leaves out is filled in.
std::string specForGame(const Evaluation& evaluation);

} // namespace cascade
