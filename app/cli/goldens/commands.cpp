#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeBless();
std::unique_ptr<Command> makeDiff();
std::unique_ptr<Command> makeSimulate();
std::unique_ptr<Command> makeStats();

CommandMakers goldenCommands() { return {makeBless, makeDiff, makeSimulate, makeStats}; }

} // namespace cascade::cli
