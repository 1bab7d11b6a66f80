#include "app/cli/commands.h"

namespace cascade::cli {

std::unique_ptr<Command> makeStrength();
std::unique_ptr<Command> makeTriage();
std::unique_ptr<Command> makeShrink();
std::unique_ptr<Command> makeExportTest();
std::unique_ptr<Command> makeCalibrate();

CommandMakers triageCommands() {
    return {makeStrength, makeTriage, makeShrink, makeExportTest, makeCalibrate};
}

} // namespace cascade::cli
