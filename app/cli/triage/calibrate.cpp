#include "app/cli/console/text_table.h"
#include "app/cli/frame/command.h"
#include "app/tasks/triage/save_calibration.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class CalibrateCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"calibrate", "Learn what a game's charms do, and write a ruleset"};
        options_.declareFiles(usage);
        usage.add("--out", "FILE", "Save the ruleset, and not print it. What you wrote in FILE by hand stays",
                  textInto(out_));
        options_.rulesOnlyFilter = true;
        options_.fit.declare(usage, FitOption::Rules,
                             "Only for --where: the ruleset that it judges hands by");
        options_.fit.declare(usage, {FitOption::Map, FitOption::Resolver, FitOption::ResolverTimeout});
        options_.declareThreads(usage);
        options_.declareWhere(usage);
        options_.declareJson(usage, "the ruleset on one line");
        usage.footer =
            R"(It learns from hands whose harness or golden track has events; ids are enough in their specs.
With --resolver it learns from the game's answers instead, and also puts hands of its own to the game.
How sure it is of each rule and number goes to standard error and into the ruleset's notes. An effect that
is seen too rarely or not understood is written "as recorded", so that it raises no false alarm.

Examples:
  cascade calibrate recordings/ --out rules.json
  cascade charms rules.json
  cascade check recordings/ --rules rules.json)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Decode);
        if (!pass) {
            return Exit::Trouble;
        }
        const CalibrationRun calibrated = runCalibration(*pass);
        if (const auto& refusal = calibrated.refusal) {
            console.report({.cause = refusal->cause,
                            .severity = calibrated.calibration.hands > 0 ? Problem::Severity::Warning
                                                                         : Problem::Severity::Error});
        }
        if (calibrated.calibration.hands == 0) {
            console.report(
                {.cause = "no hand has events with numbers to learn from; a score alone is not enough"});
            return Exit::Trouble;
        }
        const bool saves = !out_.empty() && out_ != "-";
        if (!saves) {
            print(calibrated.text(), console);
        }
        TextTable table({"value", "evidence", ""});
        for (const Inference& inference : calibrated.calibration.inferences) {
            table.addRow(
                {{inference.subject}, {std::string(nameOf(inference.certainty))}, {inference.detail}});
        }
        console.remark(table.render({}) + calibrated.notes().back());
        for (const std::string& warning : calibrated.calibration.warnings) {
            console.report({.cause = warning, .severity = Problem::Severity::Warning});
        }
        return !saves || save(calibrated, console) ? exitFor(calibrated.read, console) : Exit::Trouble;
    }

private:
    void print(std::string ruleset, Console& console) const {
        if (options_.json) {
            // Line breaks stand only between tokens, so dropping them keeps every digit as it is.
            std::erase_if(ruleset, [](char c) { return c == '\n' || c == '\r'; });
            ruleset += '\n';
        }
        console.print(ruleset);
    }

    bool save(const CalibrationRun& calibrated, Console& console) const {
        // A resolver that turns out to have been out of step has taught the wrong rules.
        if (!console.confirm()) {
            return false;
        }
        const auto saved = saveCalibration(out_, calibrated);
        if (!console.accepts(saved)) {
            return false;
        }
        if (options_.json) {
            print(saved->text, console);
        }
        for (const std::string& disagreement : saved->disagreements) {
            console.report({out_, "", disagreement, Problem::Severity::Warning});
        }
        for (const std::string& change : saved->changes) {
            console.summarise(options_.json, "  " + printable(change));
        }
        console.summarise(
            options_.json,
            saved->wasThere
                ? fmt::format("Changed {} in {}.", counted(saved->changes.size(), "value"), printable(out_))
                : fmt::format("Wrote {}.", printable(out_)));
        return true;
    }

    std::string out_;
    HandOptions options_;
};

} // namespace

std::unique_ptr<Command> makeCalibrate() { return std::make_unique<CalibrateCommand>(); }

} // namespace cascade::cli
