#include "app/cli/commands.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/run_json.h"
#include "app/tasks/goldens/simulation_run.h"
#include "model/text/spelling.h"

#include <fmt/core.h>

#include <charconv>

namespace cascade::cli {
namespace {

/// The option parser would take "-1" and "010" for other numbers than they read as.
template <class Number>
Number wholeNumber(const std::string& option, std::string_view text, Number least, Number most) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
        throw CLI::ValidationError(
            option, fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
    }
    return number;
}

class Simulate : public Command {
public:
    CLI::App* declare(CLI::App& program) override {
        CLI::App* command = program.add_subcommand("simulate", "Play and score many hands of blackjack");
        declareRun(*command);
        declareTable(*command);
        options_.declareFit(*command);
        for (const char* aboutRecordings : {"--amounts", "--map"}) {
            if (CLI::Option* option = command->get_option_no_throw(aboutRecordings)) {
                command->remove_option(option);
            }
        }
        options_.declareJson(*command, "one, with the statistics");
        return command->footer(R"(The hands depend on the seed alone, not on threads or shards.

Examples:
  cascade simulate --hands 1000000 --seed 7 --rules rules.json
  cascade simulate --hands 500 --seed 7 --arcana tower,magician --out goldens.jsonl
  cascade simulate --hands 10000000 --seed 7 --shard 2/4 --out part2.cascade)");
    }

    Exit run(Console& console) override {
        const auto pass = options_.makePass(console, Depth::Resolve);
        if (!pass) {
            return Exit::Trouble;
        }
        const auto statistics = rulesToSimulate(pass->settings.rules).and_then([&](const RulesetPtr& rules) {
            prepare(rules, console);
            return runSimulation(job_, *pass);
        });
        if (!statistics) {
            console.report(statistics.error());
            return Exit::Trouble;
        }
        report(*statistics, console);
        return Exit::Done;
    }

private:
    void declareRun(CLI::App& command) {
        const auto option = [&](const char* name, const char* type, const char* description,
                                const std::function<void(const std::string&)>& read) {
            return command.add_option_function<std::string>(name, read, description)->type_name(type);
        };
        option("--hands", "N", "How many hands the whole run has (default 100000)",
               [this](const std::string& text) {
                   hands_ = wholeNumber<uint64_t>("--hands", text, 1, mostSimulatedHands);
               });
        option("--seed", "S", "Which run to play (default 0)", [this](const std::string& text) {
            job_.seed = wholeNumber<uint64_t>("--seed", text, 0, std::numeric_limits<uint64_t>::max());
        });
        option("--shard", "K/N", "Play only part K of N, counting from 1", [this](std::string_view text) {
            const size_t slash = text.find('/');
            if (slash == std::string_view::npos) {
                throw CLI::ValidationError("--shard", "write it as K/N, such as 2/4");
            }
            shards_ = wholeNumber<uint32_t>("--shard", text.substr(slash + 1), 1, 1'000'000);
            shard_ = wholeNumber<uint32_t>("--shard", text.substr(0, slash), 1, shards_);
        });
        command.add_option("--out", job_.out, "Save the hands: .jsonl, .cascade, or - for standard output")
            ->type_name("FILE");
        command.add_flag("-f,--force", force_, "Replace the file if it exists");
        command.add_flag("--specs-only", job_.specsOnly, "Save no goldens with the hands");
    }

    void declareTable(CLI::App& command) {
        const std::string group = "In place of the ruleset's simulation section";
        command.add_option("--policy", policy_, "When to hit: basic, dealer, cautious, bold or stand")
            ->check(CLI::IsMember(std::vector<std::string>(policyNames.begin(), policyNames.end()),
                                  CLI::ignore_case)
                        .description(""))
            ->type_name("NAME")
            ->group(group);
        command.add_option("--decks", decks_, "Decks in the shoe")
            ->check(CLI::Range(1, SimulationRules::mostDecks).description(""))
            ->type_name("N")
            ->group(group);
        command.add_option("--arcana", arcana_, "A fixed tray: ids with commas between, or none")
            ->type_name("IDS")
            ->group(group);
        command.add_option("--house-rules", houseRules_, "Fixed house rules, likewise")
            ->type_name("IDS")
            ->group(group);
        const auto chance = [&](const char* name, std::optional<double>& value, const char* description) {
            command.add_option(name, value, description)
                ->check(CLI::Range(0.0, 1.0).description(""))
                ->type_name("P")
                ->group(group);
        };
        chance("--sticker-chance", stickerChance_, "That a card has a sticker, from 0 to 1");
        chance("--softener-chance", softenerChance_, "That the softener is on, from 0 to 1");
    }

    void prepare(const RulesetPtr& rules, Console& console) {
        job_.rules = rules;
        job_.hands = shardOf(hands_, shard_, shards_);
        job_.existing = replaceIf(force_);
        SimulationRules& simulation = job_.simulation = simulationOf(*rules);
        simulation.policy = findIgnoringCase<Policy>(policyNames, policy_).value_or(simulation.policy);
        simulation.decks = decks_.value_or(simulation.decks);
        Loadout& loadout = simulation.loadout;
        loadout.arcana = arcana_ ? fixedHolding(*arcana_) : loadout.arcana;
        loadout.houseRules = houseRules_ ? fixedHolding(*houseRules_) : loadout.houseRules;
        loadout.stickerChance = stickerChance_.value_or(loadout.stickerChance);
        loadout.softenerChance = softenerChance_.value_or(loadout.softenerChance);
        for (std::string& warning : warningsAbout(job_)) {
            console.report({.cause = std::move(warning), .severity = Problem::Severity::Warning});
        }
    }

    void report(const RunStatistics& statistics, Console& console) const {
        const bool outputTaken = job_.out == "-";
        if (options_.json) {
            std::string text;
            JsonWriter json(text);
            json.beginObject().member("seed", job_.seed).member("firstHand", job_.hands.first);
            json.member("rules", job_.rules->name).member("policy", nameOf(job_.simulation.policy));
            writeStatistics(json, statistics);
            json.endObject();
            console.summarise(outputTaken, text);
        } else if (!outputTaken) {
            console.print(statisticsTables(statistics, console.paint()));
        }
        const std::string saved = job_.out.empty() || outputTaken ? "" : " Saved to " + job_.out + ".";
        console.summarise(options_.json || outputTaken, printable(describe(job_) + saved));
    }

    HandOptions options_;
    SimulationJob job_;
    uint64_t hands_ = 100'000;
    uint32_t shard_ = 1;
    uint32_t shards_ = 1;
    bool force_ = false;
    std::string policy_;
    std::optional<int> decks_;
    std::optional<std::string> arcana_;
    std::optional<std::string> houseRules_;
    std::optional<double> stickerChance_;
    std::optional<double> softenerChance_;
};

} // namespace

std::unique_ptr<Command> makeSimulate() { return std::make_unique<Simulate>(); }

} // namespace cascade::cli
