#include "app/cli/frame/check_outcome.h"
#include "app/cli/frame/command.h"
#include "app/tasks/check/run_check.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "app/tasks/summary/markdown.h"
#include "app/tasks/triage/agreeing_reports.h"
#include "app/tasks/triage/faultless_reports.h"
#include "app/tasks/triage/group_facts.h"
#include "app/tasks/triage/group_merges.h"
#include "app/tasks/triage/group_story.h"
#include "app/tasks/triage/triage_html.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class TriageCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"triage", "Group diverging hands by their cause"};
        options_.declareFiles(usage);
        options_.declareFit(usage, judgingOptions);
        options_.declareWhere(usage);
        options_.declareJson(usage, "key, cause, subject, track, explained, count and ids for each group");
        usage.add("--report", "F.html", "Also write one self-contained HTML page", textInto(reportPath_));
        usage.add("--baseline", "PATH",
                  "A batch run: name the charms that the agreeing reports hold more often",
                  textInto(baselinePath_));
        declareMarkdown(usage, markdownPath_);
        options_.declareVerbose(usage);
        usage.footer =
            R"(A cause is explained only if re-running each hand with it reproduces every recorded field, and
hands that it was not fitted to bear it out.

Examples:
  cascade triage reports/ --rules rules.json
  cascade triage reports/ --rules rulesets/ --report bugs.html)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass || overwritesInput(reportPath_, options_, console) ||
            overwritesInput(markdownPath_, options_, console)) {
            return Exit::Trouble;
        }
        const auto loaded = TriageNotes::load(TriageNotes::pathFor(options_.paths));
        if (!loaded) {
            console.report({loaded.error().place, "", loaded.error().cause, Problem::Severity::Warning});
        }
        const TriageNotes notes = loaded.value_or(TriageNotes());
        const TriageRun triage = withMerges(runTriage(*pass), notes);
        const auto& groups = triage.result.groups;
        for (size_t rank = 0; rank < groups.size(); ++rank) {
            const BugNote note = notes.bug(groups[rank]);
            console.printLine(options_.json ? groupJson(groups[rank], triage, note)
                                            : groupText(groups[rank], rank, note, console.paint()));
        }
        if (!baselinePath_.empty() && !compareWithBaseline(triage, *pass, console)) {
            return Exit::Trouble;
        }
        console.summarise(options_.json, triage.summary());
        printCoverage(triage.result.tally, pass->settings, triage.result.tally.nextStep(pass->settings),
                      options_, console);
        if (const std::string reply = replyToOnlyReport(triage, *pass); !reply.empty()) {
            console.summarise(options_.json, "\nTo paste into a reply:\n\n" + reply);
        }
        if (!reportPath_.empty()) {
            if (const auto saved = saveFile(
                    reportPath_, triageHtml(triage, notes, *pass, QDate::currentDate()), Existing::Replace);
                !saved) {
                console.report(saved.error());
                return Exit::Trouble;
            }
        }
        if (!savesMarkdown(
                markdownPath_,
                [&] {
                    return triageMarkdown(triage, triage.result.tally.notChecked(pass->settings, SIZE_MAX));
                },
                console)) {
            return Exit::Trouble;
        }
        PassResult read = triage.read;
        if (options_.fit.gave(FitOption::Goldens)) {
            requireJoinedGoldens(*pass, triage.result.tally, read);
        }
        const Exit exit = exitForCheck(read, triage.result.tally, console);
        const bool allIntended =
            !groups.empty() && std::ranges::all_of(groups, [&](const TriageGroup& group) {
                return notes.bug(group).status == BugStatus::Intended;
            });
        return exit == Exit::Diverged && allIntended ? Exit::Done : exit;
    }

private:
    bool compareWithBaseline(const TriageRun& triage, Pass pass, Console& console) const {
        pass.paths = {baselinePath_};
        pass.where = nullptr;
        pass.depth = Depth::Resolve;
        pass.settings.profile = {};
        settleProfile(pass);
        const auto charms = suspiciousCharms(triage, pass);
        if (!console.accepts(charms)) {
            return false;
        }
        for (const SuspiciousCharm& charm : *charms) {
            console.printLine(options_.json ? charm.jsonLine()
                                            : printable(charm.sentence(triage.result.agreeing.hands())));
        }
        if (charms->empty()) {
            console.summarise(options_.json, "No charm stands out in the reports that agree.");
        }
        return true;
    }

    static std::string groupText(const TriageGroup& group, size_t rank, const BugNote& note, Paint paint) {
        constexpr std::array tones{Tone::Good, Tone::Caution, Tone::Bad};
        std::string text =
            fmt::format("{:>2}. {}\n    {}, {} at fault, {}\n", rank + 1,
                        paint(Tone::Strong, printable(capitalised(group.cause))),
                        paint(tones[static_cast<size_t>(group.standing)], nameOf(group.standing)),
                        atFault(group), counted(group.cases.size(), "hand"));
        for (const auto& [label, fact] : factsAbout(group, note)) {
            text += fmt::format("    {} {}\n", paint(Tone::Quiet, fmt::format("{:<14}", label + ":")),
                                printable(fact));
        }
        return text;
    }

    HandOptions options_;
    std::string reportPath_;
    std::string baselinePath_;
    std::string markdownPath_;
};

} // namespace

std::unique_ptr<Command> makeTriage() { return std::make_unique<TriageCommand>(); }

} // namespace cascade::cli
