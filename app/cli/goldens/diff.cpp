#include "app/cli/console/timeline_table.h"
#include "app/cli/frame/check_outcome.h"
#include "app/cli/frame/command.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/summary/markdown.h"

#include "app/tasks/goldens/run_json.h"
#include "app/tasks/pipeline/settle_profile.h"

#include "model/text/spelling.h"

namespace cascade::cli {
namespace {

class Diff : public Command {
public:
    Usage declare() override {
        Usage usage{"diff", "Compare two runs, or one run under two rulesets"};
        options_.settlesLater = true;
        usage.require("A", "The earlier run: a file, a folder, or -", textInto(pathA_));
        usage.add("B", "", "The later run; leave it out to read A in two ways", textInto(pathB_));
        usage.add("--track", "TRACK",
                  "golden, harness, ui or resolver (default: golden and harness, else resolver)",
                  choiceInto(track_, trackNames));
        usage.add("--track-a", "TRACK", "The same, for A alone", choiceInto(trackA_, trackNames));
        usage.add("--track-b", "TRACK", "The same, for B alone", choiceInto(trackB_, trackNames));
        usage.add("--rules-a", "PATH", "Resolve A by these rules", textInto(rulesA_));
        usage.add("--rules-b", "PATH", "Resolve B by these rules", textInto(rulesB_));
        usage.add("--resolver-a", "CMD", "Resolve A with this build of the game", textInto(resolverA_));
        usage.add("--resolver-b", "CMD", "Resolve B with this build of the game", textInto(resolverB_));
        usage.addFlag("--by-cause", "With --json, a line for each cause and not for each hand", byCause_);
        usage.addFlag("--as-written", "Keep the numbers that specs carry, even those that equal A's rules",
                      asWritten_);
        usage.add("--groups", "N", "List the N largest causes (default 20)", wholeNumberInto(mostGroups_));
        usage.add("--tables", "N", "Show a hand of the N largest causes (default 1)",
                  wholeNumberInto(mostTables_));
        declareMarkdown(usage, markdownPath_);
        options_.declareWhere(usage);
        options_.declareFit(usage, resolvingOptions | FitOptionSet{FitOption::Exact});
        options_.declareJson(usage, "one for each hand that differs, or with --by-cause for each cause");
        usage.footer = R"(Hands pair by id; repeated or absent ids pair in order. Exits 1 if any differs.

Examples:
  cascade diff before.cascade after.cascade
  cascade diff specs.jsonl --resolver-a ./old-build --resolver-b ./new-build
  cascade diff run.cascade --rules-a rules.json --rules-b next.json
  cascade diff goldens.jsonl --track-a golden --track-b resolver --rules rules.json)";
        return usage;
    }

    Exit run(Console& console) override {
        if (const std::string_view fault = usageFault(); !fault.empty()) {
            console.report({.cause = std::string(fault)});
            return Exit::Trouble;
        }
        options_.paths = pathB_.empty() ? std::vector{pathA_} : std::vector{pathA_, pathB_};
        const auto fit =
            overwritesInput(markdownPath_, options_, console) ? std::nullopt : options_.settleFit(console);
        auto passA = fit ? passOver(pathA_, rulesA_, resolverA_, *fit, console) : std::nullopt;
        auto passB = passA ? passOver(pathB_.empty() ? pathA_ : pathB_, rulesB_, resolverB_, *fit, console)
                           : std::nullopt;
        if (!passB) {
            return Exit::Trouble;
        }
        settleProfiles(*passA, *passB);
        ChangeLines lines;
        const bool byHand = options_.json && !byCause_;
        const RunComparisonPtr comparison =
            compareRuns(*passA, pathB_.empty() ? std::nullopt : passB, sidesOf(*passA, *passB),
                        byHand ? lines.collecting() : ComparisonTerms());
        if (comparison->errors > 0 && (comparison->runs.a->size() == 0 || comparison->runs.b->size() == 0)) {
            return Exit::Trouble;
        }
        for (uint32_t hand = 0; byHand && hand < comparison->hands.size(); ++hand) {
            console.print(lines.lineFor(*comparison, hand));
        }
        for (size_t i = 0; options_.json && byCause_ && i < comparison->causes.size(); ++i) {
            console.print(causeJsonLine(comparison->causes[i]));
        }
        if (!options_.json) {
            printExamples(*comparison, console);
            console.print(causeTable(*comparison, mostGroups_, console.paint()));
        }
        const Exit exit = conclude(*comparison, console);
        return savesMarkdown(
                   markdownPath_, [&] { return changesMarkdown(*comparison); }, console)
                   ? exit
                   : Exit::Trouble;
    }

private:
    bool comparesBuilds() const { return !resolverA_.empty() || !resolverB_.empty(); }
    bool previewsRules() const { return pathB_.empty() && (!rulesA_.empty() || !rulesB_.empty()); }

    std::string_view usageFault() const {
        if (pathA_ == "-" && pathB_ == "-") {
            return "only one run can come from standard input";
        }
        if (pathB_.empty() && !previewsRules() && !comparesBuilds() && trackA_ == trackB_) {
            return "give a second run, --rules-a and --rules-b, --resolver-a and --resolver-b, or --track-a "
                   "and --track-b";
        }
        if (previewsRules() && track_.value_or(TrackId::Resolver) != TrackId::Resolver) {
            return "rules change only the resolver's track, so leave out --track";
        }
        return {};
    }

    std::optional<Pass> passOver(const std::string& path, const std::string& rules,
                                 const std::string& resolver, GameFit fit, Console& console) const {
        fit.resolverCommand = resolver.empty() ? fit.resolverCommand : resolver;
        fit.rulesPath = rules.empty() ? fit.rulesPath : rules;
        auto pass = options_.makePass(console, Depth::Decode, fit);
        if (pass) {
            pass->paths = {path};
        }
        return pass;
    }

    /// Only where something is worked out from a hand's own events. Recorded tracks and answers are compared
    /// as they are.
    void settleProfiles(Pass& a, Pass& b) const {
        const RunSides sides = sidesOf(a, b);
        const auto isWorkedOut = [&](const RunSide& side) {
            return !options_.where.empty() ||
                   (side.track == TrackId::Resolver && !side.settings.gameResolver);
        };
        if (isWorkedOut(sides.a)) {
            settleProfile(a);
        }
        b.streams = a.streams;
        if (isWorkedOut(sides.b)) {
            settleProfile(b);
        }
        a.streams = b.streams;
    }

    RunSides sidesOf(const Pass& a, const Pass& b) const {
        const auto trackOf = [&](std::optional<TrackId> own, const std::string& rules,
                                 const std::string& resolver) {
            const bool resolved = previewsRules() || !rules.empty() || !resolver.empty();
            return own ? own : (track_ || !resolved ? track_ : TrackId::Resolver);
        };
        RunSides sides{{a.settings, trackOf(trackA_, rulesA_, resolverA_)},
                       {b.settings, trackOf(trackB_, rulesB_, resolverB_)}};
        if (previewsRules() && resolverA_.empty() && resolverB_.empty()) {
            sides = withRulesDeciding(std::move(sides));
        }
        return previewsRules() && !asWritten_ ? rebalanced(std::move(sides)) : sides;
    }

    void printExamples(const RunComparison& comparison, Console& console) const {
        const RunPair& runs = comparison.runs;
        std::vector<HandPair> pairs = mapped(comparison.causes, &ChangeCause::example);
        std::erase_if(pairs, [](HandPair pair) { return pair.a == noHand || pair.b == noHand; });
        pairs.resize(std::min(pairs.size(), mostTables_));
        for (const HandVersions& hand : readVersions(runs, pairs)) {
            const Timeline timeline = timelineBetween(hand.inA(), hand.inB(), runs.sides, "A", "B");
            if (timeline.firstDivergence()) {
                console.printLine(console.paint()(Tone::Strong, printable(hand.name())));
                console.printLine(timelineTable(timeline, console.paint()));
            }
        }
    }

    Exit conclude(const RunComparison& comparison, Console& console) const {
        const DiffTally& tally = comparison.tally;
        const Paint paint = options_.json ? Paint{} : console.paint();
        console.summarise(options_.json,
                          paint(tally.differing() > 0 ? Tone::Bad : Tone::Good, comparison.headline()));
        for (const std::string& line :
             {tally.scoreSentence(), tally.coverage(), rulesSentence(comparison.runs.sides)}) {
            if (!line.empty()) {
                console.summarise(options_.json, printable(line));
            }
        }
        if (tally.differing() + tally.count(Change::Same) == 0) {
            console.report({.cause = "nothing could be compared"});
            return Exit::Trouble;
        }
        return comparison.errors > 0 ? Exit::Trouble : (tally.differing() > 0 ? Exit::Diverged : Exit::Done);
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
    std::string resolverA_;
    std::string resolverB_;
    std::string markdownPath_;
    bool byCause_ = false;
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
