#include "app/cli/console/text_table.h"
#include "app/cli/frame/command.h"
#include "app/tasks/triage/run_calibration.h"

namespace cascade::cli {
namespace {

class CalibrateCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"calibrate", "Learn what a game's charms do, and print a ruleset"};
        options_.declareFiles(usage);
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
  cascade calibrate recordings/ > rules.json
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
        std::string text = calibrated.text();
        if (options_.json) {
            // Line breaks stand only between tokens, so dropping them keeps every digit as it is.
            std::erase(text, '\n');
            text += '\n';
        }
        console.print(text);
        TextTable table({"value", "evidence", ""});
        for (const Inference& inference : calibrated.calibration.inferences) {
            table.addRow(
                {{inference.subject}, {std::string(nameOf(inference.certainty))}, {inference.detail}});
        }
        console.remark(table.render({}) + calibrated.notes().back());
        for (const std::string& warning : calibrated.calibration.warnings) {
            console.report({.cause = warning, .severity = Problem::Severity::Warning});
        }
        return exitFor(calibrated.read, console);
    }

private:
    HandOptions options_;
};

} // namespace

std::unique_ptr<Command> makeCalibrate() { return std::make_unique<CalibrateCommand>(); }

} // namespace cascade::cli
