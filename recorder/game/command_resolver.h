#pragma once

#include "model/verdict/evaluation.h"
#include "recorder/files/problem.h"
#include "recorder/game/shell_command.h"

#include <chrono>

namespace cascade {

/// The `field` of the error that hands get once the game's resolver has failed for good.
constexpr std::string_view resolverFailure = "--resolver";

/// The game's own resolver, as a shell command that the user gave. See docs/integration.md.
std::shared_ptr<GameResolver> resolverRunBy(ShellCommand command, std::chrono::milliseconds patience,
                                            std::shared_ptr<const FieldMap> map);

/// Answers are matched to specs by their order, and only the end of its output shows that there was none too
/// many. So this ends the resolver's process, if there is one. A later question starts it again.
OrProblem<void> confirmAnswers(const CheckSettings& settings);

/// For settings that are kept for long. A program cannot be overwritten while it runs, so the resolver's
/// process is ended between questions.
void restResolverWhenIdle(const CheckSettings& settings);

/// Stands for one that may not run: each hand that needs it gets `why` as its error.
std::shared_ptr<GameResolver> withheldResolver(std::string why);

} // namespace cascade
