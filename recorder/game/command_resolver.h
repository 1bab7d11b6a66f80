#pragma once

#include "model/check/evaluation.h"
#include "recorder/game/shell_command.h"

#include <chrono>

namespace cascade {

/// The `field` of the error that hands get once the game's resolver has failed for good.
constexpr std::string_view resolverFailure = "--resolver";

/// The game's own resolver, as a shell command that the user gave. See docs/integration.md.
std::shared_ptr<GameResolver> resolverRunBy(ShellCommand command, std::chrono::milliseconds patience);

/// Stands for one that may not run: each hand that needs it gets `why` as its error.
std::shared_ptr<GameResolver> withheldResolver(std::string why);

/// The spec as it was recorded. Under any ruleset but the demo its short forms are written out, and
/// what it leaves out is filled in.
std::string specForGame(const Evaluation& evaluation);

} // namespace cascade
