#include "app/cli/replays/write_hands.h"

namespace cascade::cli {
namespace {

/// `convert` and `merge` differ only in their arguments.
class Copy : public Command {
public:
    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Decode);
        output_.embedsRules = options_.fit.gave(FitOption::Rules);
        const auto result = pass ? output_.write(*pass, console) : std::nullopt;
        if (!result) {
            return Exit::Trouble;
        }
        output_.summarise(*result, console);
        return exitFor(result->read, console);
    }

protected:
    void declareOptions(Usage& usage) {
        options_.rulesOnlyFilter = true;
        options_.fit.declare(usage, FitOption::Rules,
                             "Embed this ruleset, or each hand's own from this folder");
        options_.fit.declare(usage, {FitOption::Map});
        usage.add("--drop", "PATH",
                  "Leave this field out, such as meta.note, spec.gold or frame; may be repeated",
                  eachInto(output_.dropped));
        options_.declareWhere(usage);
        options_.declareThreads(usage);
    }

    HandOptions options_;
    HandOutput output_;
};

class Convert : public Copy {
public:
    Usage declare() override {
        Usage usage{"convert", "Turn JSON into a replay or back, without loss"};
        OptionReader onePath = eachInto(options_.paths);
        onePath.repeated = false;
        usage.require("IN", "A file or folder of hands; - for standard input", onePath);
        output_.declare(usage);
        declareOptions(usage);
        usage.footer = R"(Examples:
  cascade convert run.jsonl run.cascade --rules rules.json
  cascade convert run.cascade -
  cascade convert bug-report.txt bug.jsonl
  cascade convert run.cascade public.cascade --drop meta.note --drop frame)";
        return usage;
    }
};

class Merge : public Copy {
public:
    Usage declare() override {
        Usage usage{"merge", "Join replays, in the order given"};
        output_.declare(usage);
        usage.require("IN", "Files or folders of hands; - for standard input", eachInto(options_.paths));
        declareOptions(usage);
        usage.footer = R"(Each hand keeps its own embedded ruleset.

Examples:
  cascade merge all.cascade shard-1.cascade shard-2.cascade
  cascade merge inbox.cascade reports/)";
        return usage;
    }
};

} // namespace

std::unique_ptr<Command> makeConvert() { return std::make_unique<Convert>(); }
std::unique_ptr<Command> makeMerge() { return std::make_unique<Merge>(); }

} // namespace cascade::cli
