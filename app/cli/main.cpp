#include "app/cli/commands.h"
#include "model/text/spelling.h"

#include <QCoreApplication>

namespace {

using namespace cascade;
using namespace cascade::cli;

constexpr auto programFooter = R"(Examples:
  cascade check run.jsonl --rules rules.json
  cascade resolve hand.json
  cascade check --help

Exit status: 0 all agrees, 1 something diverged, 2 bad usage, unreadable input or nothing to check.)";

Exit runProgram(int argc, char** argv, Console& console) {
    CLI::App program(
        "Cascade replays the scoring of recorded hands and says which track is wrong, where, and why.",
        "cascade");
    program.set_version_flag("--version", "cascade " CASCADE_VERSION);
    program.require_subcommand(1);
    program.get_formatter()->column_width(28);
    std::vector<std::pair<std::unique_ptr<Command>, CLI::App*>> commands;
    std::vector<std::string_view> names;
    for (const CommandMakers& folder : {inspectCommands(), replayCommands(), goldenCommands(),
                                        triageCommands(), CommandMakers{makeManual, makeCompletion}}) {
        for (const auto make : folder) {
            auto command = make();
            CLI::App* declared = command->declare(program);
            names.emplace_back(declared->get_name());
            commands.emplace_back(std::move(command), declared);
        }
    }
    program.footer(programFooter);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        if (argc == 1) {
            console.remark(program.help());
        } else if (program.get_subcommands().empty()) {
            const std::string typed = argv[1];
            console.report({.cause = "\"" + typed + "\" is not a command (see cascade --help)" +
                                     didYouMean(typed, names)});
        } else {
            console.report({.cause = error.what() +
                                     (" (see cascade " + program.get_subcommands()[0]->get_name()) +
                                     " --help)"});
        }
        return Exit::Trouble;
    }
    const auto chosen =
        std::find_if(commands.begin(), commands.end(), [](const auto& c) { return c.second->parsed(); });
    return chosen->first->run(console);
}

} // namespace

int main(int argc, char** argv) {
    // Qt's own messages about the locale would only be noise on a CI machine.
    qputenv("QT_LOGGING_RULES", qgetenv("QT_LOGGING_RULES").prepend("default.warning=false;"));
    int programNameOnly = 1;
    const QCoreApplication application(programNameOnly, argv);
    Console console;
    Exit status = Exit::Trouble;
    try {
        status = runProgram(argc, argv, console);
    } catch (const std::exception& error) {
        console.report({.cause = error.what()});
    }
    if (!console.flush()) {
        console.report({.cause = "standard output could not be written"});
        status = Exit::Trouble;
    }
    return static_cast<int>(status);
}
