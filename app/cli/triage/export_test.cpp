#include "app/cli/commands.h"
#include "app/cli/triage/diagnosed_hand.h"
#include "app/tasks/triage/test_export.h"
#include "recorder/input/input_files.h"

namespace cascade::cli {
namespace {

class ExportTestCommand : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command =
            program.add_subcommand("export-test", "Print a Dart decision-impact test for one hand");
        options_.declareFiles(*command);
        CLI::Option* files = command->get_option("FILE")->required(false);
        command->add_option("--id", id_, "The hand; not needed if there is only one")->type_name("ID");
        command->add_option("--template", templatePath_, "A Mustache template with your game's constructors")
            ->type_name("FILE");
        command
            ->add_flag("--print-template", printTemplate_, "Print the example game's template, to start from")
            ->excludes(files);
        options_.declareFit(*command);
        options_.declareComparison(*command);
        return command->footer(
            R"(The test builds the spec and asserts the resolver's events, so it fails until the bug is fixed.

Examples:
  cascade export-test reports.jsonl --id report-12 > test/report_12_test.dart
  cascade shrink reports.jsonl --id report-12 | cascade export-test - --template mine.mustache)");
    }

    Exit run(Console& console) override {
        if (printTemplate_) {
            console.print(defaultTestTemplate());
            return Exit::Done;
        }
        const auto text = templatePath_.empty() ? defaultTestTemplate() : readSmallFile(templatePath_);
        if (!text || options_.paths.empty()) {
            console.report(text ? Problem{.cause = "FILE is required (see cascade export-test --help)"}
                                : text.error());
            return Exit::Trouble;
        }
        const auto hand = diagnoseHand(options_, id_, console);
        if (!hand) {
            return Exit::Trouble;
        }
        const Evaluation& evaluation = hand->evaluation;
        const auto code =
            dartTest(evaluation, hand->findings.empty() ? "" : hand->findings[0].sentence(), *text);
        if (!code) {
            console.report({.place = templatePath_, .cause = code.error()});
            return Exit::Trouble;
        }
        if (evaluation.verdict.blame == Blame{Culprit::Ui}) {
            console.report({evaluation.hand.displayName(), "",
                            "only its UI is wrong, which a test of events cannot see",
                            Problem::Severity::Warning});
        }
        console.print(*code);
        return Exit::Done;
    }

private:
    HandOptions options_;
    std::string id_;
    std::string templatePath_;
    bool printTemplate_ = false;
};

} // namespace

std::unique_ptr<Command> makeExportTest() { return std::make_unique<ExportTestCommand>(); }

} // namespace cascade::cli
