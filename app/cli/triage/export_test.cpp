#include "app/cli/frame/command.h"
#include "app/tasks/pipeline/find_hand.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "app/tasks/triage/test_export.h"

namespace cascade::cli {
namespace {

class ExportTestCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"export-test", "Print a Dart decision-impact test for one hand"};
        options_.declareFiles(usage).required = false;
        declareId(usage, id_);
        usage.addFlag("--print-template", "Print the example game's template, to start from", printTemplate_)
            .excludes = "FILE";
        options_.declareFit(usage, judgingOptions | FitOptionSet{FitOption::Template});
        usage.footer =
            R"(The test builds the spec and asserts the resolver's events, so it fails until the bug is fixed.

Examples:
  cascade export-test reports.jsonl --id report-12 > test/report_12_test.dart
  cascade shrink reports.jsonl --id report-12 | cascade export-test - --template mine.mustache)";
        return usage;
    }

    Exit run(Console& console) override {
        if (printTemplate_) {
            console.print(defaultTestTemplate());
            return Exit::Done;
        }
        if (options_.paths.empty()) {
            console.report({.cause = "FILE is required (see cascade export-test --help)"});
            return Exit::Trouble;
        }
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass) {
            return Exit::Trouble;
        }
        const auto hand = findHand(*pass, id_);
        if (!console.accepts(hand)) {
            return Exit::Trouble;
        }
        const auto test = exportTest(*hand, findingsAmong(*pass, *hand), options_.fit.fit().templatePath);
        if (!console.accepts(test)) {
            return Exit::Trouble;
        }
        for (const Problem& warning : test->warnings) {
            console.report(warning);
        }
        console.print(test->code);
        return Exit::Done;
    }

private:
    HandOptions options_;
    std::string id_;
    bool printTemplate_ = false;
};

} // namespace

std::unique_ptr<Command> makeExportTest() { return std::make_unique<ExportTestCommand>(); }

} // namespace cascade::cli
