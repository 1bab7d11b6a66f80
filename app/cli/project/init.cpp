#include "app/cli/frame/command.h"
#include "app/tasks/options/init_project.h"
#include "app/tasks/options/pubspec_lines.h"
#include "app/tasks/options/shipped_files.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class Init : public Command {
public:
    Usage declare() override {
        Usage usage{"init", "Set up a game's folder: cascade.json, and the Dart files to fill in"};
        usage.add("--resolver", "CMD", "Your game's resolver, if you have one already", textInto(resolver_));
        usage.footer = R"(It writes in the working folder, and overwrites nothing.

Example:
  cd my_game && cascade init)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto files = initProject(resolver_);
        if (!console.accepts(files)) {
            return Exit::Trouble;
        }
        for (const InitializedFile& file : *files) {
            console.printLine(file.written ? "Wrote " + file.path
                                           : "Kept " + file.path + ", which was there already");
        }
        if (!gamePackage()) {
            console.report(
                {.cause = fmt::format("no pubspec.yaml here names your game, so put its name in place of "
                                      "{} in the imports in tool/",
                                      standInPackage),
                 .severity = Problem::Severity::Warning});
        }
        if (!files->back().written && !resolver_.empty()) {
            console.report(
                {.cause = "--resolver was not used; put it in cascade.json, and run cascade allow"});
            return Exit::Trouble;
        }
        if (const auto lines = pubspecLines()) {
            console.print("\nPut this in pubspec.yaml:\n\n" + *lines);
        } else {
            console.report({.cause = "the Dart package is not in ../share/cascade from this program, so "
                                     "name recorder/dart of a checkout in pubspec.yaml",
                            .severity = Problem::Severity::Warning});
        }
        console.print(fmt::format(R"(
Fill in specOf and eventOf in lib/cascade_adapter.dart, and record some hands. Then:

1. Check them. This needs nothing else.
     cascade check hands.jsonl
2. Learn your charms, and add "rules": "rules.json" to cascade.json.
     cascade calibrate hands.jsonl --out rules.json
3. Fill in resolveSpec, compile it, and add "resolver": "{0}" to cascade.json.
     dart compile exe tool/cascade_resolver.dart -o {0}
4. Add that line as "build", with "sources": ["lib"], and see each edit checked as you save it.
     cascade allow && cascade check hands.jsonl --watch
)",
                                  compiledResolver));
        if (const auto samples = shippedPath("samples")) {
            console.print("\n");
            console.printLine("Until you have hands of your own, there are samples in " + *samples);
        }
        return Exit::Done;
    }

private:
    std::string resolver_;
};

} // namespace

std::unique_ptr<Command> makeInit() { return std::make_unique<Init>(); }

} // namespace cascade::cli
