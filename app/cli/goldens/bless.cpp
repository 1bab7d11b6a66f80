#include "app/cli/frame/command.h"
#include "app/cli/goldens/run_tables.h"

#include "app/tasks/goldens/blessing.h"
#include "app/tasks/goldens/run_json.h"
#include "app/tasks/goldens/run_strength.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <map>

namespace cascade::cli {
namespace {

class Bless : public Command {
public:
    Usage declare() override {
        Usage usage{"bless", "Approve the present results as the goldens"};
        usage.require("FILE",
                      "Files or folders of hands; rewritten in place, unless their goldens go elsewhere",
                      eachInto(options_.paths));
        usage.add("--only", "ID", "Only the hands with this id; may be repeated", eachInto(only_));
        options_.declareWhere(usage);
        static constexpr std::array<std::string_view, 2> sources{"resolver", "harness"};
        usage.add("--from", "TRACK", "resolver (default), or harness for the game's own numbers",
                  choiceOf(sources, [this](size_t source) {
                      from_ = source == 0 ? TrackId::Resolver : TrackId::Harness;
                  }));
        usage.add("--cause", "KEY",
                  "Approve only this cause, even against the steps or the rules, and write its rule; all for "
                  "every one; may be repeated",
                  eachInto(causes_));
        usage.add("--reject", "KEY", "Turn this cause down until it is gone; may be repeated",
                  eachInto(rejected_));
        usage.add("--comment", "TEXT", "Why it is rejected", textInto(comment_));
        usage.add("-o,--out", "FILE",
                  "Keep specs and goldens alone in this file, and leave the input as it is",
                  textInto(outPath_));
        options_.fit.declare(usage, FitOption::Goldens,
                             "Update the goldens in these files or folders, and leave the input as it is");
        usage.addFlag("--prune", "Drop the goldens that no hand has", prune_);
        usage.addFlag("--smallest", "Only a few hands that catch every fault that all of them would",
                      smallest_);
        usage.addFlag("--by-cause", "With --json, a line for each cause and not for each hand", byCause_);
        usage.addFlag("-n,--dry-run", "Show what would change, and write nothing", dryRun_);
        options_.fit.declare(usage, FitOption::Exact, "Also rewrite goldens that differ within 1e-9");
        options_.declareFit(usage, resolvingOptions);
        options_.declareJson(usage, "one for each hand whose golden changes, as diff does");
        usage.footer = R"(Only the goldens that differ are rewritten; every other byte stays.

Examples:
  cascade bless batch.jsonl --from harness --out goldens.jsonl
  cascade bless goldens.jsonl --rules rules.json --resolver ./resolver --dry-run
  cascade bless goldens.jsonl --rules rules.json --resolver ./resolver --cause all)";
        return usage;
    }

    Exit run(Console& console) override {
        options_.settlesLater = true;
        const auto fit = fitWithItsGoldens(console);
        const auto stamps = stampsOf(fit && !fit->goldenPaths.empty() ? fit->goldenPaths : options_.paths);
        auto pass = fit ? options_.makePass(console,
                                            from_ == TrackId::Resolver ? Depth::Resolve : Depth::Decode, *fit)
                        : std::nullopt;
        if (!pass || !chooseHands(*pass, console)) {
            return Exit::Trouble;
        }
        const std::vector<std::string> goldenPaths =
            outPath_.empty() ? fit->goldenPaths : std::vector{outPath_};
        auto rejections = Rejections::load(goldenPaths.empty() ? options_.paths : goldenPaths);
        if (!console.accepts(rejections)) {
            return Exit::Trouble;
        }
        ChangeLines lines;
        const RunComparisonPtr comparison = compareWithGoldens(
            *pass, from_, options_.json && !byCause_ ? lines.collecting() : ComparisonTerms());
        const bool everyIdMet = reportsNoStrangeId(console);
        const auto approval = foundAny(*comparison, everyIdMet, console)
                                  ? decide(*comparison, *rejections, console)
                                  : std::nullopt;
        if (!approval) {
            return Exit::Trouble;
        }
        const BlessResult result = bless(*comparison, *approval,
                                         {goldenPaths.empty() ? "" : fileForNewGoldens(goldenPaths),
                                          fit->rulesPath, prune_, dryRun_, stamps});
        for (size_t i = 0; options_.json && i < (byCause_ ? comparison->causes.size() : result.hands.size());
             ++i) {
            console.print(
                byCause_ ? causeJsonLine(comparison->causes[i], rejections->commentOn(comparison->causes[i]))
                         : lines.lineFor(*comparison, result.hands[i]));
        }
        summarise(*comparison, *rejections, result, console);
        console.reportAll(result.problems);
        const auto gone =
            dryRun_ || pass->where ? std::vector<std::string>() : rejections->forgetWhatIsGone(*comparison);
        for (const std::string& title : gone.value_or(std::vector<std::string>())) {
            console.summarise(options_.json, printable("The rejected change is gone: " + title + "."));
        }
        return console.accepts(gone) && everyIdMet && comparison->errors == 0 &&
                       !contains(result.problems, true, &Problem::isError)
                   ? Exit::Done
                   : Exit::Trouble;
    }

private:
    /// Its `goldenPaths` are those to hold the hands to, which is none where they carry their own.
    std::optional<GameFit> fitWithItsGoldens(Console& console) const {
        auto fit = options_.settleFit(console);
        if (!fit) {
            return fit;
        }
        if (!outPath_.empty()) {
            const QFileInfo out(QString::fromStdString(outPath_));
            fit->goldenPaths =
                out.isFile() && out.size() > 0 ? std::vector{outPath_} : std::vector<std::string>();
        } else if (!options_.fit.gave(FitOption::Goldens) && !prune_) {
            fit->goldenPaths.clear();
        }
        std::string_view fault;
        if (!outPath_.empty() && options_.fit.gave(FitOption::Goldens)) {
            fault = "give --out or --goldens, not both";
        } else if (outPath_ == standardInput ||
                   (!outPath_.empty() && isAmongInputs(outPath_, options_.paths))) {
            fault = "--out has to be a file that is not among the inputs";
        } else if (prune_ && outPath_.empty() && fit->goldenPaths.empty()) {
            fault = "--prune needs --goldens or --out, to hold the goldens against these hands";
        } else if (prune_ && (!only_.empty() || !options_.where.empty() || smallest_)) {
            fault = "--prune needs every hand, so it does not go with --only, --where or --smallest";
        } else if (!comment_.empty() && rejected_.empty()) {
            fault = "--comment goes with --reject";
        }
        if (!fault.empty()) {
            console.report({.cause = std::string(fault)});
        }
        return fault.empty() ? fit : std::nullopt;
    }

    bool chooseHands(Pass& pass, Console& console) {
        if (pass.depth >= Depth::Resolve || smallest_) {
            settleProfile(pass);
        }
        if (!outPath_.empty() && !pass.settings.goldens) {
            pass.settings.goldens = std::make_shared<const GoldenIndex>();
        }
        restrictToIds(pass);
        const auto few = smallest_ ? fewHandsAsStrong(pass, from_) : pass.where;
        pass.where = few.value_or(nullptr);
        return console.accepts(few);
    }

    bool reportsNoStrangeId(Console& console) const {
        bool allMet = true;
        for (const auto& [id, met] : met_) {
            if (!met) {
                console.report({.cause = fmt::format("no readable hand has the id \"{}\"", id)});
                allMet = false;
            }
        }
        return allMet;
    }

    static bool foundAny(const RunComparison& comparison, bool everyIdMet, Console& console) {
        const DiffTally& tally = comparison.tally;
        const bool any = tally.differing() + tally.count(Change::Same) > 0;
        if (!any && everyIdMet && comparison.errors == 0) {
            console.report({.cause = comparison.runs.a->size() == 0 ? "no hands were found"
                                     : tally.count(Change::NotCompared) > 0
                                         ? "no hand has a whole harness track to approve"
                                         : "no hand matches --where"});
        }
        return any;
    }

    /// Records what is rejected or no longer is. None, after saying why, if a key is nobody's.
    std::optional<Approval> decide(const RunComparison& comparison, Rejections& rejections,
                                   Console& console) const {
        const auto accepted = causesNamed(causes_, comparison);
        const auto rejected = causesNamed(rejected_, comparison);
        if (!console.accepts(accepted) || !console.accepts(rejected)) {
            return std::nullopt;
        }
        // To reject one cause says nothing for the others.
        const bool takesTheRest = contains(causes_, "all") || (causes_.empty() && rejected_.empty());
        Approval approval{.byName = !causes_.empty()};
        for (uint32_t index = 0; index < comparison.causes.size(); ++index) {
            const ChangeCause& cause = comparison.causes[index];
            const bool rejects = rejected->contains(index);
            if (!dryRun_ && (rejects || accepted->contains(index)) &&
                !console.accepts(rejections.set(cause, rejects ? std::optional(comment_) : std::nullopt))) {
                return std::nullopt;
            }
            if (!rejects && (accepted->contains(index) || (takesTheRest && !rejections.commentOn(cause)))) {
                approval.causes.insert(index);
            }
        }
        return approval;
    }

    /// By key, with or without the track that triage puts first, or by the id of the effect.
    static OrProblem<std::set<uint32_t>> causesNamed(const std::vector<std::string>& names,
                                                     const RunComparison& comparison) {
        std::set<uint32_t> named;
        for (const std::string& name : filtered(names, [](const std::string& own) { return own != "all"; })) {
            const size_t slash = name.find('/');
            const std::string key =
                slash != std::string::npos && contains(culpritNames, name.substr(0, slash))
                    ? name.substr(slash + 1)
                    : name;
            const auto found =
                filtered(std::views::iota(uint32_t{0}, static_cast<uint32_t>(comparison.causes.size())),
                         [&](uint32_t index) {
                             const ChangeCause& cause = comparison.causes[index];
                             return cause.key == key || (cause.subject && cause.subject->id.text() == name);
                         });
            if (found.size() != 1) {
                return problemWith(
                    "", fmt::format(
                            found.empty()
                                ? fmt::runtime("no hand has the cause \"{}\"; --dry-run lists the keys")
                                : fmt::runtime("several effects are called \"{}\", so give the cause's key"),
                            name));
            }
            named.insert(found[0]);
        }
        return named;
    }

    void restrictToIds(Pass& pass) {
        if (only_.empty()) {
            return;
        }
        for (const std::string& id : only_) {
            met_[id] = false;
        }
        pass.where = [this, where = pass.where](const Evaluation& evaluation) {
            const auto found = met_.find(evaluation.hand.displayName());
            if (found == met_.end()) {
                return false;
            }
            found->second = true;
            return !where || where(evaluation);
        };
    }

    void summarise(const RunComparison& comparison, const Rejections& rejections, const BlessResult& result,
                   Console& console) const {
        constexpr size_t mostCauses = 20;
        const auto say = [&](const std::string& line) { console.summarise(options_.json, printable(line)); };
        if (!options_.json) {
            console.print(causeTable(comparison, mostCauses, console.paint(), true, rejections));
        }
        for (const BlessResult::File& file : result.files) {
            say(fmt::format("{}: {}{}", file.path, counted(file.written, "golden"),
                            file.dropped > 0 ? fmt::format(", and {} dropped", file.dropped) : ""));
        }
        std::ranges::for_each(result.remarks(), say);
        say(fmt::format("{} {} from the {}; {} already.{}", dryRun_ ? "Would bless" : "Blessed",
                        counted(result.blessed(), "hand"), nameOf(from_),
                        counted(comparison.tally.count(Change::Same), "agrees", "agree"),
                        dryRun_ ? " Nothing was written." : ""));
        if (const uint64_t hands = comparison.tally.count(Change::NotCompared); hands > 0) {
            say(counted(hands, "hand has", "hands have") + " no whole harness track to approve.");
        }
        if (!prune_ && !comparison.unusedGoldens.empty()) {
            say(counted(comparison.unusedGoldens.size(), "golden has", "goldens have") +
                " no hand here; --prune drops such goldens.");
        }
    }

    HandOptions options_;
    std::vector<std::string> only_;
    std::vector<std::string> causes_;
    std::vector<std::string> rejected_;
    std::string comment_;
    std::string outPath_;
    std::map<std::string, std::atomic<bool>> met_;
    TrackId from_ = TrackId::Resolver;
    bool dryRun_ = false;
    bool prune_ = false;
    bool smallest_ = false;
    bool byCause_ = false;
};

} // namespace

std::unique_ptr<Command> makeBless() { return std::make_unique<Bless>(); }

} // namespace cascade::cli
