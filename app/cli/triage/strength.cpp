#include "model/strength/strength.h"

#include "app/cli/commands.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/json/json_writer.h"
#include "recorder/output/hand_writer.h"

#include <fmt/core.h>

namespace cascade::cli {
namespace {

class StrengthCommand : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command =
            program.add_subcommand("strength", "List the rule breaks that these goldens would miss");
        options_.declareFiles(*command);
        options_.declareFit(*command);
        options_.declareWhere(*command);
        options_.declareJson(*command, "mutation and caught for each break");
        command->add_option("--suggest", suggestPath_, "Write a few small hands that catch what is missed")
            ->type_name("OUT");
        command->add_flag("-f,--force", force_, "Replace OUT if it exists");
        command->add_flag("--require-all", requireAll_, "Exit with 1 if any break is missed");
        return command->footer(R"(Examples:
  cascade strength test/goldens --rules rules.json
  cascade strength test/goldens --rules rules.json --suggest test/goldens/edges.jsonl)");
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Judge);
        if (!pass) {
            return Exit::Trouble;
        }
        const PassResult read = runPass<Part>(
            *pass, [](const Evaluation& evaluation, Part& part) { sort(evaluation, part); },
            [&](const Part& part, const Block&) { take(part); });
        if (!test_) {
            console.report({.cause = "no hand has a golden or harness track that agrees with the resolver"});
            return Exit::Trouble;
        }
        const StrengthResult result = test_->finish();
        const size_t missed = print(result, console);
        if (const auto saved = suggest(result, console); !saved) {
            console.report(saved.error());
            return Exit::Trouble;
        }
        return exitFor(read, console, requireAll_ && missed > 0 ? Exit::Diverged : Exit::Done);
    }

private:
    struct Part {
        std::vector<std::pair<Evaluation, TrackId>> usable;
        uint64_t failing = 0;
    };

    /// A golden that fails already would seem to catch everything.
    static void sort(const Evaluation& evaluation, Part& part) {
        const TrackId id =
            evaluation.hand.track(TrackId::Golden) != nullptr ? TrackId::Golden : TrackId::Harness;
        if (evaluation.error || evaluation.verdict.compared[static_cast<size_t>(id)].empty()) {
            return;
        }
        if (Evidence(evaluation, id).match(evaluation.events).whole()) {
            part.usable.emplace_back(evaluation, id);
        } else {
            ++part.failing;
        }
    }

    void take(const Part& part) {
        failing_ += part.failing;
        goldens_ += part.usable.size();
        for (const auto& [evaluation, track] : part.usable) {
            if (!test_) {
                // The demo's effects are no part of a game that does not use them.
                const bool foreign = evaluation.rules().demo && evaluation.notes.empty();
                test_.emplace(foreign ? Ruleset() : evaluation.rules());
                embedded_ = evaluation.hand.embeddedRules;
                rules_ = describe(evaluation.chosen);
            }
            test_->add(evaluation, track);
        }
    }

    size_t print(const StrengthResult& result, Console& console) const {
        size_t missed = 0;
        for (const MutationResult& own : result.mutations) {
            missed += own.caughtBy ? 0 : 1;
            if (options_.json) {
                std::string line;
                JsonWriter(line)
                    .beginObject()
                    .member("mutation", own.mutation->cause.text())
                    .member("caught", own.caughtBy.has_value())
                    .member("by", own.caughtBy)
                    .endObject();
                console.printLine(line);
            } else if (!own.caughtBy) {
                console.printLine(fmt::format("{}  {}", console.paint()(Tone::Bad, "missed"),
                                              printable(own.mutation->cause.text())));
            }
        }
        console.summarise(options_.json,
                          printable(fmt::format("{} {} of {}, and {} {}. Rules: {}.",
                                                counted(goldens_, "golden catches", "goldens catch"),
                                                result.mutations.size() - missed,
                                                counted(result.mutations.size(), "rule break"),
                                                goldens_ == 1 ? "misses" : "miss", missed, rules_)));
        console.summarise(
            options_.json,
            fmt::format("Not counted: {} that changed no golden and no hand dealt to look for one.",
                        counted(result.harmless.size(), "break")));
        if (failing_ > 0) {
            console.summarise(options_.json, fmt::format("Left out: {} with our resolver already.",
                                                         counted(failing_, "golden that disagrees",
                                                                 "goldens that disagree")));
        }
        return missed;
    }

    OrProblem<void> suggest(const StrengthResult& result, Console& console) const {
        if (suggestPath_.empty()) {
            return {};
        }
        const auto writer = HandWriter::create(suggestPath_, replaceIf(force_));
        if (!writer) {
            return tl::unexpected(writer.error());
        }
        for (Hand hand : result.suggestions) {
            hand.embeddedRules = embedded_;
            if (auto added = (*writer)->add(hand); !added) {
                return added;
            }
        }
        return (*writer)->commit().map([&] {
            console.summarise(options_.json, printable(fmt::format("Wrote {} to {}.",
                                                                   counted(result.suggestions.size(), "hand"),
                                                                   suggestPath_)));
        });
    }

    HandOptions options_;
    std::string suggestPath_;
    bool force_ = false;
    bool requireAll_ = false;
    std::optional<StrengthTest> test_;
    RulesetPtr embedded_;
    std::string rules_;
    uint64_t goldens_ = 0;
    uint64_t failing_ = 0;
};

} // namespace

std::unique_ptr<Command> makeStrength() { return std::make_unique<StrengthCommand>(); }

} // namespace cascade::cli
