#include "app/cli/commands.h"
#include "app/cli/triage/diagnosed_hand.h"
#include "model/text/spelling.h"
#include "model/triage/triage.h"
#include "recorder/json/hand_json.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

class ShrinkCommand : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command =
            program.add_subcommand("shrink", "Print the smallest legal hand that shows the same fault");
        options_.declareFiles(*command);
        command->add_option("--id", id_, "The hand; not needed if there is only one")->type_name("ID");
        options_.declareFit(*command);
        options_.declareComparison(*command);
        options_.declareJson(*command, "the record, which is all it ever prints");
        return command->footer(
            R"(The fault is the one that triage finds or, with --resolver, the way the game's resolver differs
from ours. The tracks of the result are computed, and marked "derived".

Examples:
  cascade shrink reports.jsonl --id report-12 > small.json
  cascade shrink reports.jsonl --id report-12 --resolver ./game-resolver)");
    }

    Exit run(Console& console) override {
        const auto hand = diagnoseHand(options_, id_, console);
        if (!hand) {
            return Exit::Trouble;
        }
        const Evaluation& evaluation = hand->evaluation;
        const auto shrunk = shrinkDiagnosed(evaluation, hand->findings, hand->pass.settings);
        if (!shrunk) {
            console.report(
                {.place = evaluation.hand.displayName(), .cause = "cannot be shrunk: " + shrunk.error()});
            return Exit::Trouble;
        }
        console.printLine(handJson(*shrunk));
        for (const Finding& finding : hand->findings) {
            console.remark(printable(finding.sentence()));
        }
        console.remark(fmt::format("Cards: {} to {}. Effects: {} to {}.", evaluation.hand.spec.cards.size(),
                                   shrunk->spec.cards.size(), effectCount(evaluation.hand.spec),
                                   effectCount(shrunk->spec)));
        return Exit::Done;
    }

private:
    static size_t effectCount(const HandSpec& spec) {
        size_t count = 0;
        forEachEffect(spec, [&](Place, size_t, const Effect&) { ++count; });
        return count;
    }

    HandOptions options_;
    std::string id_;
};

} // namespace

std::unique_ptr<Command> makeShrink() { return std::make_unique<ShrinkCommand>(); }

} // namespace cascade::cli
