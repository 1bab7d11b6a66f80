#include "app/cli/commands.h"

namespace cascade::cli {

CommandMakers goldenCommands() { return {}; }

} // namespace cascade::cli
