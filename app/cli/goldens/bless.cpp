#include "app/cli/frame/command.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/approved_causes.h"
#include "app/tasks/goldens/blessing.h"
#include "app/tasks/goldens/run_json.h"
#include "app/tasks/pipeline/settle_profile.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <map>

namespace cascade::cli {
namespace {

class Bless : public Command {
public:
    Usage declare() override {
        Usage usage{"bless", "Approve the present results as the goldens"};
        usage.require("FILE", "Files or folders of hands, rewritten in place", eachInto(options_.paths));
        usage.add("--only", "ID", "Only the hands with this id; may be repeated", eachInto(only_));
        options_.declareWhere(usage);
        static constexpr std::array<std::string_view, 2> sources{"resolver", "harness"};
        usage.add("--from", "TRACK", "resolver (default), or harness for the game's own numbers",
                  choiceOf(sources, [this](size_t source) {
                      from_ = source == 0 ? TrackId::Resolver : TrackId::Harness;
                  }));
        usage.add("--cause", "KEY",
                  "Only the hands that differ by these causes, even against the steps or the rules; all for "
                  "any; may be repeated",
                  eachInto(causes_));
        usage.addFlag("-n,--dry-run", "Show what would change, and write nothing", dryRun_);
        options_.fit.declare(usage, FitOption::Exact, "Also rewrite goldens that differ within 1e-9");
        options_.declareFit(usage, resolvingOptions);
        options_.declareJson(usage, "one for each hand whose golden changes, as diff does");
        usage.footer = R"(Only the goldens that differ are rewritten; every other byte stays.

Examples:
  cascade bless test/goldens --rules rules.json --dry-run
  cascade bless goldens.jsonl --rules rules.json --only golden-07
  cascade bless batch.jsonl --from harness)";
        return usage;
    }

    Exit run(Console& console) override {
        options_.settlesLater = true;
        auto pass = options_.makePass(console, from_ == TrackId::Resolver ? Depth::Resolve : Depth::Decode);
        if (!pass) {
            return Exit::Trouble;
        }
        BlessOptions how{.from = from_, .dryRun = dryRun_, .asFirstRead = stampsOf(pass->paths)};
        if (pass->depth >= Depth::Resolve) {
            settleProfile(*pass);
        }
        if (!causes_.empty()) {
            const auto approved = handsWithOnlyTheseCauses(*pass, causes_);
            if (!console.accepts(approved)) {
                return Exit::Trouble;
            }
            how.isApproved = *approved;
        }
        restrictToIds(*pass);
        if (options_.json) {
            how.onHand = [&](const std::string& name, const HandChange& change) {
                console.print(changeJsonLine(name, change));
            };
        }
        const BlessResult result = bless(*pass, how);
        const bool anyChosen = result.tally.differing() + result.tally.count(Change::Same) > 0;
        if (anyChosen) {
            summarise(result, console);
        }
        bool trouble = false;
        for (const auto& [id, met] : met_) {
            if (!met) {
                console.report({.cause = fmt::format("no readable hand has the id \"{}\"", id)});
                trouble = true;
            }
        }
        if (!anyChosen && !trouble && result.pass.records > 0 && result.pass.errors == 0) {
            console.report({.cause = result.withoutSource > 0 ? "no hand has a whole harness track to approve"
                                                              : "no hand matches --where"});
        }
        return exitFor(result.pass, console, trouble || !anyChosen ? Exit::Trouble : Exit::Done);
    }

private:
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

    void summarise(const BlessResult& result, Console& console) const {
        constexpr size_t mostGroups = 20;
        const auto say = [&](const std::string& line) { console.summarise(options_.json, printable(line)); };
        if (!options_.json) {
            console.print(changeGroupTable(result.tally, mostGroups, console.paint()));
        }
        for (const BlessedFile& file : result.files) {
            say(fmt::format("{}: {}", file.path, counted(file.hands, "golden")));
        }
        say(fmt::format("{} {} from the {}; {} already.{}", dryRun_ ? "Would bless" : "Blessed",
                        counted(result.blessed(), "hand"), nameOf(from_),
                        counted(result.tally.count(Change::Same), "agrees", "agree"),
                        dryRun_ ? " Nothing was written." : ""));
        if (result.withoutSource > 0) {
            say(counted(result.withoutSource, "hand has", "hands have") +
                " no whole harness track to approve.");
        }
    }

    HandOptions options_;
    std::vector<std::string> only_;
    std::vector<std::string> causes_;
    std::map<std::string, std::atomic<bool>> met_;
    TrackId from_ = TrackId::Resolver;
    bool dryRun_ = false;
};

} // namespace

std::unique_ptr<Command> makeBless() { return std::make_unique<Bless>(); }

} // namespace cascade::cli
