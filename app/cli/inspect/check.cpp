#include "app/cli/console/timeline_table.h"
#include "app/cli/frame/check_outcome.h"
#include "app/cli/frame/command.h"
#include "app/tasks/check/divergence_json.h"
#include "app/tasks/check/run_check.h"
#include "app/tasks/summary/markdown.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "model/text/spelling.h"
#include "model/words/verdict_words.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class Check : public Command {
public:
    Usage declare() override {
        Usage usage{"check", "Compare the golden, harness and UI tracks with the resolver"};
        options_.declareFiles(usage);
        options_.declareFit(usage, judgingOptions);
        options_.declareWhere(usage);
        options_.declareJson(usage, "one for each divergence");
        usage.add("--tables", "N", "Show the timeline of the first N diverging hands (default 5)",
                  wholeNumberInto(mostTables_));
        usage.addFlag("--diagnose", "Also name the cause of each diverging hand (slower)", diagnose_);
        usage.add("--junit", "F", "Also write a JUnit XML report, a test case for each hand",
                  textInto(junitPath_));
        declareMarkdown(usage, markdownPath_);
        usage.addFlag("--require-goldens",
                      "With --goldens, fail on a hand with no golden or a golden with no hand",
                      requireGoldens_);
        usage.addFlag("-q,--quiet", "Print only the summary", quiet_);
        options_.declareVerbose(usage);
        usage.footer = R"(In a timeline, = agrees, ! is a cause and ~ only echoes an earlier error.

Examples:
  cascade check run.jsonl --rules rules.json
  cascade check reports/ --goldens test/goldens --json)";
        return usage;
    }

    Exit run(Console& console) override {
        options_.settlesLater = !diagnose_ && markdownPath_.empty();
        const auto fit = options_.settleFit(console);
        const auto pass = fit ? options_.makePass(console, Depth::Judge, *fit) : std::nullopt;
        if (!pass || overwritesInput(junitPath_, options_, console) ||
            overwritesInput(markdownPath_, options_, console)) {
            return Exit::Trouble;
        }
        if (requireGoldens_ && !pass->settings.goldens) {
            console.report({.place = "--require-goldens",
                            .cause = "needs --goldens, or a project that names its goldens"});
            return Exit::Trouble;
        }
        triage_ = diagnose_ ? triageIfWorthIt(*pass) : std::nullopt;
        CheckJob job{junitPath_, options_.fit.gave(FitOption::Goldens) && !requireGoldens_};
        if (!quiet_) {
            job.onDiverged = [&](const Evaluation& evaluation, size_t earlierInBlock) {
                return printerOf(evaluation, tablesShown_ + earlierInBlock < mostTables_, console);
            };
        }
        const auto checked = runCheck(*pass, job);
        if (!console.accepts(checked)) {
            return Exit::Trouble;
        }
        if (checked->read.records > 0) {
            summarise(*checked, pass->settings, console);
        }
        Exit exit = exitForCheck(checked->read, checked->tally, console);
        exit = requireGoldens_ && !checked->tally.goldenGaps(pass->settings).empty()
                   ? std::max(exit, Exit::Diverged)
                   : exit;
        const auto summary = [&] {
            return checkMarkdown(*pass, checked->tally, exit == Exit::Done,
                                 fit->goldenPaths.empty() ? options_.paths : fit->goldenPaths);
        };
        return savesMarkdown(markdownPath_, summary, console) && console.accepts(checked->junitSaved)
                   ? exit
                   : Exit::Trouble;
    }

private:
    /// Does the formatting now, side by side with other hands.
    std::function<void()> printerOf(const Evaluation& evaluation, bool mayGetTable, Console& console) {
        const Paint paint = console.paint();
        const std::string cause =
            diagnose_ ? sentenceOf(findingsOf(evaluation, triage_ ? &*triage_ : nullptr)) : "";
        std::string text;
        std::string table;
        if (options_.json) {
            appendDivergenceLines(text, evaluation, cause);
        } else {
            text = fmt::format("{}  {}\n", paint(Tone::Bad, printable(evaluation.hand.displayName())),
                               printable(sentenceOf(evaluation) + (cause.empty() ? "" : " " + cause)));
            // Where only the engine is wrong, the events show nothing.
            table = mayGetTable && evaluation.verdict.blame != Blame{Culprit::Engine}
                        ? timelineTable(layOut(evaluation.lanes()), paint) + "\n"
                        : "";
        }
        return [this, &console, text = std::move(text), table = std::move(table)] {
            console.print(text);
            if (tablesShown_ < mostTables_ && !table.empty()) {
                console.print(table);
                ++tablesShown_;
            }
        };
    }

    void summarise(const CheckRun& checked, CheckSettings settings, Console& console) const {
        settings.profile = checked.profile;
        const CheckTally& tally = checked.tally;
        const Paint paint = options_.json ? Paint{} : console.paint();
        const uint64_t diverged = tally.count(Status::Diverged);
        if (!options_.json && !quiet_ && diverged > tablesShown_) {
            console.printLine("");
        }
        const Tone tone = diverged > 0
                              ? Tone::Bad
                              : (tally.count(Status::Agrees) == tally.hands() ? Tone::Good : Tone::Caution);
        console.summarise(options_.json, paint(tone, tally.headline()));
        const bool goldensWereLeft =
            tally.withoutGolden() == 0 &&
            tally.count(Culprit::Golden) + tally.count(Culprit::Resolver) >= diverged;
        const std::string next = goldensWereLeft ? "see what changed: cascade bless FILE --dry-run"
                                                 : "find the cause: cascade triage FILE";
        printCoverage(tally, settings, tally.nextStep(settings, next), options_, console);
    }

    HandOptions options_;
    size_t mostTables_ = 5;
    std::atomic<size_t> tablesShown_ = 0;
    bool quiet_ = false;
    bool diagnose_ = false;
    std::optional<TriageResult> triage_;
    std::string junitPath_;
    std::string markdownPath_;
    bool requireGoldens_ = false;
};

} // namespace

std::unique_ptr<Command> makeCheck() { return std::make_unique<Check>(); }

} // namespace cascade::cli
