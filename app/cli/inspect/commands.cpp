#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeCheck();
std::unique_ptr<Command> makeResolve();

CommandMakers inspectCommands() { return {makeCheck, makeResolve}; }

} // namespace cascade::cli
