#include "app/cli/frame/command.h"
#include "app/tasks/pipeline/find_hand.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "model/text/spelling.h"
#include "recorder/output/json_lines.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

class ShrinkCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"shrink", "Print the smallest legal hand that shows the same fault"};
        options_.declareFiles(usage);
        declareId(usage, id_);
        options_.declareFit(usage, judgingOptions);
        options_.declareJson(usage, "the record, which is all it ever prints");
        usage.footer =
            R"(The fault is the one that triage finds or, with --resolver, the way the game's resolver differs
from ours. The tracks of the result are computed, and marked "derived".

Examples:
  cascade shrink reports.jsonl --id report-12 > small.json
  cascade shrink reports.jsonl --id report-12 --resolver ./game-resolver)";
        return usage;
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass) {
            return Exit::Trouble;
        }
        const auto hand = findHand(*pass, id_);
        if (!console.accepts(hand)) {
            return Exit::Trouble;
        }
        const std::vector<Finding> findings = findingsAmong(*pass, *hand);
        const auto shrunk = shrinkFinding(*hand, findings, pass->settings);
        if (!console.accepts(shrunk)) {
            return Exit::Trouble;
        }
        console.printLine(standaloneRecord(*shrunk));
        for (const Finding& finding : findings) {
            console.remark(printable(finding.sentence()));
        }
        console.remark(fmt::format("Cards: {} to {}. Effects: {} to {}.", hand->hand.spec.cards.size(),
                                   shrunk->spec.cards.size(), effectCount(hand->hand.spec),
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
