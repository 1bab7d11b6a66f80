#include "app/cli/replays/write_hands.h"

namespace cascade::cli {
namespace {

/// `convert` and `merge` differ only in their arguments.
class Copy : public Command {
public:
    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Decode);
        const auto result = pass ? output_.write(*pass, console) : std::nullopt;
        if (!result) {
            return Exit::Trouble;
        }
        output_.summarise(*result, console);
        return exitFor(result->read, console);
    }

protected:
    void declareOptions(CLI::App& command) {
        options_.declareReading(command, "Embed this ruleset, or each hand's own from this folder");
        options_.declareWhere(command);
        options_.declareThreads(command);
    }

    HandOptions options_;
    HandOutput output_;
};

class Convert : public Copy {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command =
            program.add_subcommand("convert", "Turn JSON into a replay or back, without loss");
        command
            ->add_option_function<std::string>(
                "IN", [this](const std::string& path) { options_.paths = {path}; },
                "A file or folder of hands; - for standard input")
            ->required()
            ->type_name("");
        output_.declare(*command);
        declareOptions(*command);
        return command->footer(R"(Examples:
  cascade convert run.jsonl run.cascade --rules rules.json
  cascade convert run.cascade -
  cascade convert bug-report.txt bug.jsonl)");
    }
};

class Merge : public Copy {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command = program.add_subcommand("merge", "Join replays, in the order given");
        output_.declare(*command);
        command->add_option("IN", options_.paths, "Files or folders of hands; - for standard input")
            ->required()
            ->type_name("");
        declareOptions(*command);
        return command->footer(R"(Each hand keeps its own embedded ruleset.

Examples:
  cascade merge all.cascade shard-1.cascade shard-2.cascade
  cascade merge inbox.cascade reports/)");
    }
};

} // namespace

std::unique_ptr<Command> makeConvert() { return std::make_unique<Convert>(); }
std::unique_ptr<Command> makeMerge() { return std::make_unique<Merge>(); }

} // namespace cascade::cli
