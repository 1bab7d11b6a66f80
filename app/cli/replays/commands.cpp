#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeConvert();
std::unique_ptr<Command> makeMerge();

CommandMakers replayCommands() { return {makeConvert, makeMerge}; }

} // namespace cascade::cli
