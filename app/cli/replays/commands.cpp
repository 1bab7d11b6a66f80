#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeConvert();
std::unique_ptr<Command> makeMerge();
std::unique_ptr<Command> makeRecord();
std::unique_ptr<Command> makeInfo();
std::unique_ptr<Command> makeRepair();

CommandMakers replayCommands() { return {makeRecord, makeConvert, makeMerge, makeInfo, makeRepair}; }

} // namespace cascade::cli
