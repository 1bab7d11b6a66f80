#include "app/cli/frame/command.h"
#include "app/cli/frame/watch.h"
#include "app/tasks/options/arguments.h"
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

std::unique_ptr<Command> watchableCheck() { return watchable(makeCheck, News::WhatMoved); }
std::unique_ptr<Command> watchableDiff() { return watchable(makeDiff, News::None); }
std::unique_ptr<Command> watchableTriage() { return watchable(makeTriage, News::WhatMoved); }

std::vector<std::unique_ptr<Command>> makeCommands(const Usage& program) {
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto make : {watchableCheck, makeExplain,   makeResolve,  makeRecord,      makeConvert,
                            makeMerge,      makeInfo,      makeRepair,   makeBless,       watchableDiff,
                            makeSimulate,   makeStats,     makeStrength, watchableTriage, makeShrink,
                            makeExportTest, makeCalibrate, makeCharms,   makeInit,        makeAllow}) {
        commands.push_back(make());
    }
    commands.push_back(makeManual(program));
    commands.push_back(makeCompletion(program));
    return commands;
}

Exit runProgram(std::span<const char* const> arguments, Console& console) {
    Usage program{
        "cascade",
        "Cascade replays the scoring of recorded hands and says which track is wrong, where, and why.",
        programFooter};
    const auto commands = makeCommands(program);
    for (const auto& command : commands) {
        program.commands.push_back(command->declare());
    }
    if (arguments.size() == 1) {
        console.remark(parseArguments(program, std::array{arguments[0], "--help"}).answer);
        return Exit::Trouble;
    }
    const ParsedArguments parsed = parseArguments(program, arguments);
    if (!parsed.answer.empty()) {
        console.print(parsed.answer);
        return Exit::Done;
    }
    if (!parsed.command) {
        std::vector<std::string_view> names;
        for (const Usage& command : program.commands) {
            names.emplace_back(command.name);
        }
        const std::string typed = arguments[1];
        console.report(
            {.cause = "\"" + typed + "\" is not a command (see cascade --help)" + didYouMean(typed, names)});
        return Exit::Trouble;
    }
    if (!parsed.error.empty()) {
        console.report(
            {.cause = parsed.error + " (see cascade " + program.commands[*parsed.command].name + " --help)"});
        return Exit::Trouble;
    }
    const Exit status = commands[*parsed.command]->run(console);
    return status != Exit::Trouble && console.confirm() ? status : Exit::Trouble;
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
        status = runProgram({argv, static_cast<size_t>(argc)}, console);
    } catch (const std::exception& error) {
        console.report({.cause = error.what()});
    }
    if (!console.flush()) {
        console.report({.cause = "standard output could not be written"});
        status = Exit::Trouble;
    }
    return static_cast<int>(status);
}
