#include "app/cli/frame/command.h"
#include "app/tasks/goldens/run_strength.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/json/json_writer.h"
#include "recorder/output/hand_writer.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class StrengthCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"strength", "List the faults that these goldens would miss"};
        options_.declareFiles(usage);
        options_.declareFit(usage, resolvingOptions);
        options_.declareWhere(usage);
        options_.declareJson(usage, "key, mutation, caught and by for each fault");
        usage.add("--suggest", "OUT", "Write a few small hands that catch what is missed",
                  textInto(suggestPath_));
        usage.addFlag("-f,--force", "Replace OUT if it exists", force_);
        usage.addFlag("--require-all", "Exit with 1 if any fault is missed", requireAll_);
        usage.footer = R"(Examples:
  cascade strength test/goldens --rules rules.json
  cascade strength test/goldens --rules rules.json --suggest test/goldens/edges.jsonl)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass) {
            return Exit::Trouble;
        }
        const auto strength = runStrength(*pass);
        if (!console.accepts(strength)) {
            return Exit::Trouble;
        }
        print(*strength, console);
        if (!console.accepts(suggest(strength->result.suggestions, console))) {
            return Exit::Trouble;
        }
        return exitFor(strength->read, console,
                       requireAll_ && strength->missed() > 0 ? Exit::Diverged : Exit::Done);
    }

private:
    void print(const StrengthRun& strength, Console& console) const {
        for (const TriedFault& own : strength.result.faults) {
            if (options_.json) {
                std::string line;
                JsonWriter(line)
                    .beginObject()
                    .member("key", own.fault->key())
                    .member("mutation", own.fault->sentence())
                    .member("caught", own.caughtBy.has_value())
                    .member("by", own.caughtBy)
                    .endObject();
                console.printLine(line);
            } else if (!own.caughtBy) {
                console.printLine(fmt::format("{}  {}", console.paint()(Tone::Bad, "missed"),
                                              printable(own.fault->sentence())));
            }
        }
        for (const std::string& line : strength.summary()) {
            console.summarise(options_.json, printable(line));
        }
    }

    OrProblem<void> suggest(const std::vector<Hand>& hands, Console& console) const {
        if (suggestPath_.empty()) {
            return {};
        }
        return saveHands(hands, suggestPath_, replaceIf(force_)).map([&] {
            console.summarise(
                options_.json,
                printable(fmt::format("Wrote {} to {}.", counted(hands.size(), "hand"), suggestPath_)));
        });
    }

    HandOptions options_;
    std::string suggestPath_;
    bool force_ = false;
    bool requireAll_ = false;
};

} // namespace

std::unique_ptr<Command> makeStrength() { return std::make_unique<StrengthCommand>(); }

} // namespace cascade::cli
