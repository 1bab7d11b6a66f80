#include "app/cli/frame/command.h"
#include "app/tasks/options/project_file.h"
#include "model/text/spelling.h"

namespace cascade::cli {
namespace {

class Allow : public Command {
public:
    Usage declare() override {
        Usage usage{"allow", "Let a project file run its resolver and its build"};
        usage.add("FILE", "", "The project file (default: the nearest cascade.json)", textInto(path_));
        usage.add("--project", "FILE", "The same", textInto(path_)).excludes = "FILE";
        usage.footer = R"(Both are shell commands, so read them first. The approval is yours alone, and
holds until a command changes or the file moves.

Example:
  cascade allow)";
        return usage;
    }

    Exit run(Console& console) override {
        const std::string path = path_.empty() ? findProject() : path_;
        if (path.empty()) {
            console.report(
                {.cause = "there is no cascade.json in this folder or above it; cascade init writes one"});
            return Exit::Trouble;
        }
        GameFit fit;
        if (!console.accepts(applyProject(path, allFitOptions, fit))) {
            return Exit::Trouble;
        }
        console.reportAll(fit.projectWarnings);
        if (!console.accepts(approveCommands(fit))) {
            return Exit::Trouble;
        }
        if (fit.resolverCommand.empty() && fit.buildCommand.empty()) {
            console.printLine(
                printable(fit.projectPath + " names no resolver, so there is nothing to approve."));
        }
        if (!fit.resolverCommand.empty()) {
            console.printLine(printable(fit.projectPath + " may now run: " + fit.resolverCommand));
        }
        if (!fit.buildCommand.empty()) {
            console.printLine(printable(fit.projectPath + " may now build with: " + fit.buildCommand));
        }
        return Exit::Done;
    }

private:
    std::string path_;
};

} // namespace

std::unique_ptr<Command> makeAllow() { return std::make_unique<Allow>(); }

} // namespace cascade::cli
