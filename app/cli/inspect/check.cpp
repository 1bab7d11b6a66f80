#include "app/cli/commands.h"
#include "app/cli/console/timeline_table.h"
#include "model/check/check_tally.h"
#include "model/text/spelling.h"
#include "recorder/json/divergence_json.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

class Check : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command =
            program.add_subcommand("check", "Compare the golden, harness and UI tracks with the resolver");
        options_.declareFiles(*command);
        options_.declareFit(*command);
        options_.declareComparison(*command);
        options_.declareJson(*command, "one for each divergence");
        command
            ->add_option("--tables", mostTables_,
                         "Show the timeline of the first N diverging hands (default 5)")
            ->type_name("N");
        command->add_flag("-q,--quiet", quiet_, "Print only the summary");
        return command->footer(R"(In a timeline, = agrees, ! is a cause and ~ only echoes an earlier error.

Examples:
  cascade check run.jsonl --rules rules.json
  cascade check reports/ --goldens test/goldens --json)");
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass) {
            return Exit::Trouble;
        }
        CheckTally tally;
        const PassResult result = runPass<Part>(
            *pass, [&](const Evaluation& evaluation, Part& part) { note(evaluation, part, console.paint()); },
            [&](const Part& part, const Block&) {
                tally.add(part.tally);
                print(part, console);
            });
        if (result.records > 0) {
            summarise(tally, pass->settings, console);
        }
        if (result.records > 0 && tally.checked() == 0) {
            console.report(
                {.cause = tally.hands() == 0 ? "no hand matches --where" : "nothing could be checked"});
            return Exit::Trouble;
        }
        return exitFor(result, console, tally.count(Status::Diverged) > 0 ? Exit::Diverged : Exit::Done);
    }

private:
    struct Finding {
        std::string text;
        std::string table;
    };
    struct Part {
        CheckTally tally;
        std::vector<Finding> findings;
    };

    void note(const Evaluation& evaluation, Part& part, Paint paint) const {
        part.tally.add(evaluation);
        if (evaluation.verdict.status != Status::Diverged || quiet_) {
            return;
        }
        Finding& finding = part.findings.emplace_back();
        if (options_.json) {
            appendDivergenceLines(finding.text, evaluation);
            return;
        }
        finding.text = fmt::format("{}  {}\n", paint(Tone::Bad, printable(evaluation.hand.displayName())),
                                   printable(evaluation.sentence()));
        if (tablesShown_ + part.findings.size() <= mostTables_) {
            finding.table = timelineTable(layOut(evaluation.lanes()), paint) + "\n";
        }
    }

    void print(const Part& part, Console& console) {
        for (const Finding& finding : part.findings) {
            console.print(finding.text);
            if (tablesShown_ < mostTables_ && !finding.table.empty()) {
                console.print(finding.table);
                ++tablesShown_;
            }
        }
    }

    void summarise(const CheckTally& tally, const CheckSettings& settings, Console& console) const {
        const Paint paint = options_.json ? Paint{} : console.paint();
        const uint64_t diverged = tally.count(Status::Diverged);
        if (!options_.json && !quiet_ && diverged > tablesShown_) {
            console.printLine("");
        }
        const Tone tone = diverged > 0
                              ? Tone::Bad
                              : (tally.count(Status::Agrees) == tally.hands() ? Tone::Good : Tone::Caution);
        console.summarise(options_.json, paint(tone, tally.headline()));
        for (const std::string& line : tally.coverage(settings)) {
            console.summarise(options_.json, paint(Tone::Quiet, printable(line)));
        }
    }

    HandOptions options_;
    size_t mostTables_ = 5;
    std::atomic<size_t> tablesShown_ = 0;
    bool quiet_ = false;
};

} // namespace

std::unique_ptr<Command> makeCheck() { return std::make_unique<Check>(); }

} // namespace cascade::cli
