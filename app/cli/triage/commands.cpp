#include "app/cli/commands.h"

namespace cascade::cli {

CommandMakers triageCommands() { return {}; }

} // namespace cascade::cli
