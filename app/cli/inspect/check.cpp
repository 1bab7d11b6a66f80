#include "app/cli/check_outcome.h"
#include "app/cli/commands.h"
#include "app/cli/console/timeline_table.h"
#include "app/tasks/check/divergence_json.h"
#include "app/tasks/check/junit.h"
#include "model/check/check_tally.h"
#include "model/compare/verdict_words.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "model/triage/triage.h"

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
        options_.declareWhere(*command);
        options_.declareJson(*command, "one for each divergence");
        command
            ->add_option("--tables", mostTables_,
                         "Show the timeline of the first N diverging hands (default 5)")
            ->type_name("N");
        command->add_flag("--diagnose", diagnose_, "Also name the cause of each diverging hand (slower)");
        command->add_option("--junit", junitPath_, "Also write a JUnit XML report, a test case for each hand")
            ->type_name("F");
        command->add_flag("-q,--quiet", quiet_, "Print only the summary");
        return command->footer(R"(In a timeline, = agrees, ! is a cause and ~ only echoes an earlier error.

Examples:
  cascade check run.jsonl --rules rules.json
  cascade check reports/ --goldens test/goldens --json)");
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass || overwritesInput(junitPath_, options_, console)) {
            return Exit::Trouble;
        }
        std::optional<JunitReport> junit;
        if (!junitPath_.empty()) {
            auto created = JunitReport::create(junitPath_);
            if (!created) {
                console.report(created.error());
                return Exit::Trouble;
            }
            junit.emplace(std::move(*created));
        }
        CheckTally tally;
        const PassResult result = runPass<Part>(
            *pass, [&](const Evaluation& evaluation, Part& part) { note(evaluation, part, console.paint()); },
            [&](const Part& part, const Block&) {
                tally.add(part.tally);
                print(part, console);
                if (junit) {
                    junit->append(part.junitCases);
                }
            });
        if (result.records > 0) {
            summarise(tally, pass->settings, console);
        }
        const uint64_t fileErrors = result.errors - std::min(result.errors, tally.count(Status::Error));
        if (const auto saved = junit ? junit->commit(tally, fileErrors) : OrProblem<void>(); !saved) {
            console.report(saved.error());
            return Exit::Trouble;
        }
        return exitForCheck(result, tally, console);
    }

private:
    struct Entry {
        std::string text;
        std::string table;
    };
    struct Part {
        CheckTally tally;
        std::vector<Entry> entries;
        std::string junitCases;
    };

    void note(const Evaluation& evaluation, Part& part, Paint paint) const {
        part.tally.add(evaluation);
        if (!junitPath_.empty()) {
            JunitReport::encode(part.junitCases, evaluation);
        }
        if (evaluation.verdict.status != Status::Diverged || quiet_) {
            return;
        }
        std::string cause;
        for (const Finding& finding : diagnose_ ? findingsAlone(evaluation) : std::vector<Finding>()) {
            cause += (cause.empty() ? "" : " ") + finding.sentence();
        }
        Entry& entry = part.entries.emplace_back();
        if (options_.json) {
            appendDivergenceLines(entry.text, evaluation, cause);
            return;
        }
        entry.text = fmt::format("{}  {}\n", paint(Tone::Bad, printable(evaluation.hand.displayName())),
                                 printable(evaluation.sentence() + (cause.empty() ? "" : " " + cause)));
        if (tablesShown_ + part.entries.size() <= mostTables_) {
            entry.table = timelineTable(layOut(evaluation.lanes()), paint) + "\n";
        }
    }

    void print(const Part& part, Console& console) {
        for (const Entry& entry : part.entries) {
            console.print(entry.text);
            if (tablesShown_ < mostTables_ && !entry.table.empty()) {
                console.print(entry.table);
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
        if (tally.mostDiverge() && !settings.gameResolver) {
            console.summarise(options_.json, "Most hands diverge, so the ruleset may not be this game's. "
                                             "cascade calibrate infers one from the recordings.");
        }
    }

    HandOptions options_;
    size_t mostTables_ = 5;
    std::atomic<size_t> tablesShown_ = 0;
    bool quiet_ = false;
    bool diagnose_ = false;
    std::string junitPath_;
};

} // namespace

std::unique_ptr<Command> makeCheck() { return std::make_unique<Check>(); }

} // namespace cascade::cli
