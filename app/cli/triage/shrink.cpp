#include "app/cli/frame/command.h"
#include "app/tasks/pipeline/find_hand.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "model/text/spelling.h"
#include "recorder/output/json_lines.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class ShrinkCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"shrink", "Print the smallest legal hand that shows the same fault"};
        options_.declareFiles(usage);
        declareId(usage, id_);
        options_.declareFit(usage, judgingOptions);
        usage.add("--resolver-a", "CMD", "The resolver of a build that is right", textInto(resolverA_));
        usage.add("--resolver-b", "CMD", "The resolver of a build that has the bug", textInto(resolverB_));
        options_.declareJson(usage, "the record, which is all it ever prints");
        usage.footer =
            R"(The fault is the way two builds differ, else the way the game's resolver breaks the steps or
the rules, else the one that triage finds. The tracks of the result are computed, and marked "derived".

Examples:
  cascade shrink reports.jsonl --id report-12 > small.json
  cascade shrink reports.jsonl --id report-12 --resolver-a ./old-build --resolver-b ./new-build)";
        return usage;
    }

    Exit run(Console& console) override {
        if (resolverA_.empty() != resolverB_.empty()) {
            console.report({.cause = "give both --resolver-a and --resolver-b, or neither"});
            return Exit::Trouble;
        }
        const auto pass = passUnder(resolverA_, console);
        const auto other = pass && !resolverB_.empty() ? passUnder(resolverB_, console) : pass;
        if (!other) {
            return Exit::Trouble;
        }
        const auto hand = findHand(*pass, id_);
        if (!console.accepts(hand)) {
            return Exit::Trouble;
        }
        const std::vector<Finding> findings =
            resolverB_.empty() ? findingsAmong(*pass, *hand) : std::vector<Finding>();
        const auto shrunk = resolverB_.empty() ? shrinkFinding(*hand, findings, pass->settings)
                                               : shrinkBetweenBuilds(*hand, pass->settings, other->settings);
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
    std::optional<Pass> passUnder(const std::string& resolver, Console& console) const {
        auto fit = options_.settleFit(console);
        if (!fit) {
            return std::nullopt;
        }
        fit->resolverCommand = resolver.empty() ? fit->resolverCommand : resolver;
        return options_.makePass(console, Depth::Judge, *fit);
    }

    static size_t effectCount(const HandSpec& spec) {
        size_t count = 0;
        forEachEffect(spec, [&](Place, size_t, const Effect&) { ++count; });
        return count;
    }

    HandOptions options_;
    std::string id_;
    std::string resolverA_;
    std::string resolverB_;
};

} // namespace

std::unique_ptr<Command> makeShrink() { return std::make_unique<ShrinkCommand>(); }

} // namespace cascade::cli
