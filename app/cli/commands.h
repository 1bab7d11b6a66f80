#pragma once

#include "app/cli/command.h"

namespace cascade::cli {

using CommandMakers = std::vector<std::unique_ptr<Command> (*)()>;

/// Each folder's commands, in the order that --help lists them.
CommandMakers inspectCommands();
CommandMakers replayCommands();
CommandMakers goldenCommands();
CommandMakers triageCommands();

/// These describe the program from its own declarations, so that they cannot go stale.
std::unique_ptr<Command> makeManual();
std::unique_ptr<Command> makeCompletion();

} // namespace cascade::cli
