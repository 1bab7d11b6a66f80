#pragma once

#include "app/cli/command.h"

namespace cascade::cli {

using CommandMakers = std::vector<std::unique_ptr<Command> (*)()>;

/// Each folder's commands, in the order that --help lists them.
CommandMakers inspectCommands();
CommandMakers replayCommands();
CommandMakers goldenCommands();
CommandMakers triageCommands();

} // namespace cascade::cli
