#include "app/cli/commands.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/blessing.h"
#include "app/tasks/goldens/run_json.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/core.h>

#include <map>

namespace cascade::cli {
namespace {

class Bless : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command = program.add_subcommand("bless", "Approve the present results as the goldens");
        command->add_option("FILE", options_.paths, "Files or folders of hands, rewritten in place")
            ->required()
            ->type_name("");
        command->add_option("--only", only_, "Only the hands with this id; may be repeated")
            ->type_name("ID")
            ->allow_extra_args(false);
        options_.declareWhere(*command);
        declareTrack(*command, "--from", from_, "resolver (default), or harness for the game's own numbers")
            ->check(CLI::IsMember({"resolver", "harness"}, CLI::ignore_case).description(""));
        command->add_flag("-n,--dry-run", dryRun_, "Show what would change, and write nothing");
        command->add_flag("--exact", options_.fit.compare.exact,
                          "Also rewrite goldens that differ within 1e-9");
        options_.declareFit(*command);
        options_.declareJson(*command, "one for each hand whose golden changes, as diff does");
        return command->footer(R"(Only the goldens that differ are rewritten; every other byte stays.

Examples:
  cascade bless test/goldens --rules rules.json --dry-run
  cascade bless goldens.jsonl --rules rules.json --only golden-07
  cascade bless batch.jsonl --from harness)");
    }

    Exit run(Console& console) override {
        auto pass = options_.makePass(console, Depth::Decode);
        if (!pass) {
            return Exit::Trouble;
        }
        restrictToIds(*pass);
        BlessOptions how{from_.value_or(TrackId::Resolver), dryRun_};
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
                        counted(result.blessed(), "hand"), nameOf(from_.value_or(TrackId::Resolver)),
                        counted(result.tally.count(Change::Same), "agrees", "agree"),
                        dryRun_ ? " Nothing was written." : ""));
        if (result.withoutSource > 0) {
            say(counted(result.withoutSource, "hand has", "hands have") +
                " no whole harness track to approve.");
        }
    }

    HandOptions options_;
    std::vector<std::string> only_;
    std::map<std::string, std::atomic<bool>> met_;
    std::optional<TrackId> from_;
    bool dryRun_ = false;
};

} // namespace

std::unique_ptr<Command> makeBless() { return std::make_unique<Bless>(); }

} // namespace cascade::cli
