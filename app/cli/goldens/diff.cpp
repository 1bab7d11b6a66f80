#include "app/cli/commands.h"
#include "app/cli/console/timeline_table.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/run_diff.h"
#include "app/tasks/goldens/run_json.h"
#include "model/text/spelling.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

class Diff : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command = program.add_subcommand("diff", "Compare two runs, or one run under two rulesets");
        command->add_option("A", pathA_, "The earlier run: a file, a folder, or -")
            ->required()
            ->type_name("");
        command->add_option("B", pathB_, "The later run; leave it out to read A in two ways")->type_name("");
        declareTrack(*command, "--track", track_,
                     "golden, harness, ui or resolver (default: golden, else harness, else resolver)");
        declareTrack(*command, "--track-a", trackA_, "The same, for A alone");
        declareTrack(*command, "--track-b", trackB_, "The same, for B alone");
        command->add_option("--rules-a", rulesA_, "Resolve A by these rules")->type_name("PATH");
        command->add_option("--rules-b", rulesB_, "Resolve B by these rules")->type_name("PATH");
        command->add_flag("--as-written", asWritten_,
                          "Keep the numbers that specs carry, even those that equal A's rules");
        command->add_option("--groups", mostGroups_, "List the N largest groups (default 20)")
            ->type_name("N");
        command->add_option("--tables", mostTables_, "Show a hand of the N largest groups (default 1)")
            ->type_name("N");
        command->add_flag("--exact", options_.fit.compare.exact,
                          "Doubles must have equal bits, not agree within 1e-9");
        options_.declareWhere(*command);
        options_.declareFit(*command);
        options_.declareJson(*command, "one for each hand that differs");
        return command->footer(
            R"(Hands pair by id; repeated or absent ids pair in order. Exits 1 if any differs.

Examples:
  cascade diff before.cascade after.cascade
  cascade diff run.cascade --rules-a rules.json --rules-b next.json
  cascade diff goldens.jsonl --track-a golden --track-b resolver --rules rules.json)");
    }

    Exit run(Console& console) override {
        if (const std::string_view fault = usageFault(); !fault.empty()) {
            console.report({.cause = std::string(fault)});
            return Exit::Trouble;
        }
        const auto passA = passOver(pathA_, rulesA_, console);
        const auto passB = passA ? passOver(pathB_, rulesB_, console) : std::nullopt;
        if (!passB) {
            return Exit::Trouble;
        }
        ProblemRelay problems(passA->onProblem);
        RunPair runs{.a = std::make_shared<StoredRun>(*passA, problems), .sides = sidesOf(*passA, *passB)};
        runs.b = pathB_.empty() ? runs.a : std::make_shared<StoredRun>(*passB, problems);
        if (problems.errors() > 0 && (runs.a->size() == 0 || runs.b->size() == 0)) {
            return Exit::Trouble;
        }
        DiffTally tally;
        std::vector<HandPair> firstOfGroup;
        diffRuns(runs, *passA, problems, [&](const DiffedHand& hand) {
            if (tally.add(hand.change, hand.name) == firstOfGroup.size()) {
                firstOfGroup.push_back(hand.pair);
            }
            if (options_.json && hand.change.differs()) {
                console.print(changeJsonLine(hand.name, hand.change));
            }
        });
        if (!options_.json) {
            printExamples(runs, tally, firstOfGroup, console);
            console.print(changeGroupTable(tally, mostGroups_, console.paint()));
        }
        return conclude(runs, tally, problems.errors(), console);
    }

private:
    bool previewsRules() const { return pathB_.empty() && (!rulesA_.empty() || !rulesB_.empty()); }

    std::string_view usageFault() const {
        if (pathA_ == "-" && pathB_ == "-") {
            return "only one run can come from standard input";
        }
        if (pathB_.empty() && !previewsRules() && trackA_ == trackB_) {
            return "give a second run, --rules-a and --rules-b, or --track-a and --track-b";
        }
        if (previewsRules() && track_.value_or(TrackId::Resolver) != TrackId::Resolver) {
            return "rules change only the resolver's track, so leave out --track";
        }
        return {};
    }

    std::optional<Pass> passOver(const std::string& path, const std::string& rules, Console& console) const {
        HandOptions own = options_;
        own.paths = {path};
        own.fit.rulesPath = rules.empty() ? own.fit.rulesPath : rules;
        return own.makePass(console, Depth::Decode);
    }

    RunSides sidesOf(const Pass& a, const Pass& b) const {
        const auto trackOf = [&](std::optional<TrackId> own, const std::string& rules) {
            const bool resolved = previewsRules() || !rules.empty();
            return own ? own : (track_ || !resolved ? track_ : TrackId::Resolver);
        };
        RunSides sides{{a.settings, trackOf(trackA_, rulesA_)}, {b.settings, trackOf(trackB_, rulesB_)}};
        return previewsRules() && !asWritten_ ? rebalanced(std::move(sides)) : sides;
    }

    void printExamples(const RunPair& runs, const DiffTally& tally, const std::vector<HandPair>& firstOfGroup,
                       Console& console) const {
        std::vector<HandPair> pairs;
        for (const uint16_t group : tally.bySize()) {
            if (pairs.size() < mostTables_ && tally.groups()[group].change == Change::Changed) {
                pairs.push_back(firstOfGroup[group]);
            }
        }
        for (const HandVersions& hand : readVersions(runs, pairs)) {
            const Timeline timeline = timelineBetween(hand.inA(), hand.inB(), runs.sides, "A", "B");
            if (timeline.firstDivergence()) {
                console.printLine(console.paint()(Tone::Strong, printable(hand.name())));
                console.printLine(timelineTable(timeline, console.paint()));
            }
        }
    }

    Exit conclude(const RunPair& runs, const DiffTally& tally, uint64_t errors, Console& console) const {
        const Paint paint = options_.json ? Paint{} : console.paint();
        console.summarise(options_.json,
                          paint(tally.differing() > 0 ? Tone::Bad : Tone::Good, tally.headline()));
        for (const std::string& line : {tally.scoreSentence(), tally.coverage(), rulesSentence(runs.sides)}) {
            if (!line.empty()) {
                console.summarise(options_.json, printable(line));
            }
        }
        if (tally.differing() + tally.count(Change::Same) == 0) {
            console.report({.cause = "nothing could be compared"});
            return Exit::Trouble;
        }
        return errors > 0 ? Exit::Trouble : (tally.differing() > 0 ? Exit::Diverged : Exit::Done);
    }

    std::string rulesSentence(const RunSides& sides) const {
        if (!previewsRules()) {
            return {};
        }
        return sides.b.replacing
                   ? "Numbers in a spec that equal A's rules took B's; other numbers stand as written."
                   : "Numbers that a spec carries stand as written, whatever the rules say.";
    }

    HandOptions options_;
    std::string pathA_;
    std::string pathB_;
    std::string rulesA_;
    std::string rulesB_;
    std::optional<TrackId> track_;
    std::optional<TrackId> trackA_;
    std::optional<TrackId> trackB_;
    bool asWritten_ = false;
    size_t mostGroups_ = 20;
    size_t mostTables_ = 1;
};

} // namespace

std::unique_ptr<Command> makeDiff() { return std::make_unique<Diff>(); }

} // namespace cascade::cli
