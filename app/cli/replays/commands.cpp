#include "app/cli/commands.h"

namespace cascade::cli {

CommandMakers replayCommands() { return {}; }

} // namespace cascade::cli
