#include "app/cli/frame/command.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/measure_run.h"
#include "app/tasks/goldens/run_json.h"

namespace cascade::cli {
namespace {

class Stats : public Command {
public:
    Usage declare() override {
        Usage usage{"stats", "Score distribution and rates of recorded hands"};
        options_.declareFiles(usage);
        usage.add("--track", "TRACK",
                  "golden, harness, ui or resolver (default: golden, else harness, else resolver)",
                  choiceInto(track_, trackNames));
        options_.declareFit(usage, resolvingOptions);
        options_.declareWhere(usage);
        options_.declareJson(usage, "one, with the statistics");
        usage.footer =
            R"(Intervals are at 95%: Wilson's for rates, the normal one for the mean, and by rank for percentiles.
Percentiles take scores above 16,384 to within 0.013%. In --json, each has score, low and high, and
each bar of the histogram has from, to and count. An effect's rate is among the hands that held it.

Examples:
  cascade stats batch.cascade
  cascade stats batch.jsonl --track resolver --rules next.json --json)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Decode);
        if (!pass) {
            return Exit::Trouble;
        }
        const MeasuredRun run = measureRun(*pass, track_);
        if (run.statistics.hands() == 0) {
            if (run.pass.records > 0) {
                console.report(
                    {.cause = run.withoutTrack > 0 ? "no hand has that track" : "no hand could be measured"});
            }
            return exitFor(run.pass, console, Exit::Trouble);
        }
        if (options_.json) {
            std::string line;
            JsonWriter json(line);
            writeStatistics(json.beginObject(), run.statistics);
            json.endObject();
            console.printLine(line);
        } else {
            console.print(statisticsTables(run.statistics, console.paint()));
        }
        console.summarise(options_.json, run.sentence());
        return exitFor(run.pass, console);
    }

private:
    HandOptions options_;
    std::optional<TrackId> track_;
};

} // namespace

std::unique_ptr<Command> makeStats() { return std::make_unique<Stats>(); }

} // namespace cascade::cli
