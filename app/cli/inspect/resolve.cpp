#include "app/cli/console/timeline_table.h"
#include "app/cli/frame/command.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/json/hand_json.h"

#include <fmt/format.h>

#include <set>

namespace cascade::cli {
namespace {

class Resolve : public Command {
public:
    Usage declare() override {
        Usage usage{"resolve", "Print each hand's cascade"};
        options_.declareFiles(usage);
        options_.declareFit(usage, resolvingOptions);
        options_.declareWhere(usage);
        options_.declareJson(usage, "id, events and score for each hand");
        usage.footer = R"(Examples:
  cascade resolve run.jsonl --rules rules.json
  echo '{"cards": ["KS", "9H"], "archetype": "stand"}' | cascade resolve - --rules demo --json)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Resolve);
        if (!pass) {
            return Exit::Trouble;
        }
        struct Part {
            std::string text;
            uint64_t hands = 0;
            std::set<std::string> rulesets;
        };
        Part all;
        const PassResult result = runPass<Part>(
            *pass,
            [&](const Evaluation& evaluation, Part& part) {
                if (!evaluation.error) {
                    append(part.text, evaluation, console.paint());
                    part.rulesets.insert(describe(evaluation.chosen));
                    ++part.hands;
                }
            },
            [&](Part& part, const Block&) {
                console.print(part.text);
                all.hands += part.hands;
                all.rulesets.merge(part.rulesets);
            });
        if (result.records > 0 && result.errors == 0 && all.hands == 0) {
            console.report({.cause = "no hand matches --where"});
            return Exit::Trouble;
        }
        if (all.hands > 0) {
            const std::vector<std::string> rulesets(all.rulesets.begin(), all.rulesets.end());
            console.summarise(options_.json,
                              printable(fmt::format("{} resolved, nothing compared. Rules: {}.",
                                                    counted(all.hands, "hand"), listed(rulesets))));
        }
        return exitFor(result, console);
    }

private:
    void append(std::string& out, const Evaluation& evaluation, Paint paint) const {
        const Track track = evaluation.resolverRecord();
        if (options_.json) {
            JsonWriter json(out);
            json.beginObject().member("id", evaluation.hand.displayName());
            writeEvents(json.key("events"), track);
            json.member("score", evaluation.score()).endObject();
        } else {
            out +=
                fmt::format("{} scores {}\n{}", paint(Tone::Strong, printable(evaluation.hand.displayName())),
                            grouped(evaluation.score()), eventTable(track, paint));
        }
        out += '\n';
    }

    HandOptions options_;
};

} // namespace

std::unique_ptr<Command> makeResolve() { return std::make_unique<Resolve>(); }

} // namespace cascade::cli
