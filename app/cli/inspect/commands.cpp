#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeCheck();
std::unique_ptr<Command> makeExplain();
std::unique_ptr<Command> makeResolve();

CommandMakers inspectCommands() { return {makeCheck, makeExplain, makeResolve}; }

} // namespace cascade::cli
