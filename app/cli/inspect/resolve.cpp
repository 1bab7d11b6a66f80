#include "app/cli/console/timeline_table.h"
#include "app/cli/frame/command.h"
#include "app/tasks/check/hand_csv.h"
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
        usage.add("--csv", "FIELDS", "Print these fields as CSV, a row for each hand", textInto(csvFields_))
            .excludes = "--json";
        usage.footer =
            R"(FIELDS are id, file, outcome, archetype, cards, arcana, hits, chips, mult, score, meta.KEY and run state
such as gold, counters.streak or chariot.counter.

Examples:
  cascade resolve runs.jsonl --csv meta.run,meta.hand,outcome,score,gold > runs.csv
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
            std::set<std::string> columnsFound;
        };
        Part all;
        const HandCsv csv(csvFields_);
        const bool asCsv = !csv.columns().empty();
        console.print(asCsv ? csv.heading() : "");
        const PassResult result = runPass<Part>(
            *pass,
            [&](const Evaluation& evaluation, Part& part) {
                if (!evaluation.error) {
                    asCsv ? void(part.text += csv.row(evaluation, part.columnsFound))
                          : append(part.text, evaluation, console.paint());
                    part.rulesets.insert(describe(evaluation.chosen));
                    ++part.hands;
                }
            },
            [&](Part& part, const Block&) {
                console.print(part.text);
                all.hands += part.hands;
                all.rulesets.merge(part.rulesets);
                all.columnsFound.merge(part.columnsFound);
            });
        if (result.records > 0 && result.errors == 0 && all.hands == 0) {
            console.report({.cause = "no hand matches --where"});
            return Exit::Trouble;
        }
        for (const std::string& column : csv.columns()) {
            if (all.hands > 0 && !all.columnsFound.contains(column)) {
                console.report(
                    {"--csv", "",
                     fmt::format("no hand has \"{}\"{}", column, didYouMean(column, HandCsv::ownColumns)),
                     Problem::Severity::Warning});
            }
        }
        if (all.hands > 0) {
            const std::vector<std::string> rulesets(all.rulesets.begin(), all.rulesets.end());
            console.summarise(options_.json || asCsv,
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
    std::string csvFields_;
};

} // namespace

std::unique_ptr<Command> makeResolve() { return std::make_unique<Resolve>(); }

} // namespace cascade::cli
