#include "app/cli/frame/command.h"
#include "app/cli/goldens/run_tables.h"
#include "app/tasks/goldens/run_json.h"
#include "app/tasks/goldens/simulation_run.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

class Simulate : public Command {
public:
    Usage declare() override {
        Usage usage{"simulate", "Play and score many hands of blackjack"};
        declareRun(usage);
        declareTable(usage);
        options_.declareFit(usage, {FitOption::Rules, FitOption::Resolver, FitOption::ResolverTimeout});
        options_.declareJson(usage, "one, with the statistics");
        usage.footer = R"(The hands depend on the seed alone, not on threads or shards.

Examples:
  cascade simulate --hands 1000000 --seed 7 --rules rules.json
  cascade simulate --hands 500 --seed 7 --arcana tower,magician --out goldens.jsonl
  cascade simulate --hands 10000000 --seed 7 --shard 2/4 --out part2.cascade)";
        return usage;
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
        if (!console.accepts(statistics)) {
            return Exit::Trouble;
        }
        report(*statistics, console);
        return Exit::Done;
    }

private:
    void declareRun(Usage& usage) {
        usage.add("--hands", "N", "How many hands the whole run has (default 100000)",
                  wholeNumberInto(hands_, 1, mostSimulatedHands));
        usage.add("--seed", "S", "Which run to play (default 0)", wholeNumberInto(job_.seed));
        usage.add("--shard", "K/N", "Play only part K of N, counting from 1",
                  {[this](const std::string& text) { return takeShard(text); }});
        usage.add("--out", "FILE", "Save the hands: .jsonl, .cascade, or - for standard output",
                  textInto(job_.out));
        usage.addFlag("-f,--force", "Replace the file if it exists", force_);
        usage.addFlag("--specs-only", "Save no goldens with the hands", job_.specsOnly);
    }

    tl::expected<void, std::string> takeShard(const std::string& text) {
        const size_t slash = text.find('/');
        if (slash == std::string::npos) {
            return tl::unexpected<std::string>("write it as K/N, such as 2/4");
        }
        return wholeNumberInto(shards_, 1, 1'000'000).take(text.substr(slash + 1)).and_then([&] {
            return wholeNumberInto(shard_, 1, shards_).take(text.substr(0, slash));
        });
    }

    void declareTable(Usage& usage) {
        const std::string group = "In place of the ruleset's simulation section";
        usage
            .add("--policy", "NAME", "When to hit: basic, dealer, cautious, bold or stand",
                 choiceInto(policy_, policyNames))
            .group = group;
        const auto setDecks = [this](uint64_t decks) { decks_ = static_cast<int>(decks); };
        usage.add("--decks", "N", "Decks in the shoe", wholeNumberOf(1, SimulationRules::mostDecks, setDecks))
            .group = group;
        usage
            .add("--arcana", "IDS", "A fixed tray of charms: ids with commas between, or none",
                 textInto(arcana_))
            .group = group;
        usage.add("--house-rules", "IDS", "Fixed house rules, likewise", textInto(houseRules_)).group = group;
        const auto chance = [&](const char* name, std::optional<double>& value, const char* description) {
            usage.add(name, "P", description, numberOf(0, 1, [&value](double given) { value = given; }))
                .group = group;
        };
        chance("--sticker-chance", stickerChance_, "That a card has a sticker, from 0 to 1");
        chance("--softener-chance", softenerChance_, "That the softener is on, from 0 to 1");
    }

    void prepare(const RulesetPtr& rules, Console& console) {
        job_.rules = rules;
        job_.hands = shardOf(hands_, shard_, shards_);
        job_.existing = replaceIf(force_);
        SimulationRules& simulation = job_.simulation = simulationOf(*rules);
        simulation.policy = policy_.value_or(simulation.policy);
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
            json.key("leftOut").array(effectsLeftOut(job_.simulation, *job_.rules));
            writeStatistics(json, statistics);
            json.endObject();
            console.summarise(outputTaken, text);
        } else if (!outputTaken) {
            console.print(statisticsTables(statistics, console.paint()));
        }
        const std::string saved = job_.out.empty() || outputTaken ? "" : " Saved to " + job_.out + ".";
        console.summarise(options_.json || outputTaken, printable(describe(job_) + saved));
        if (const std::string leftOut = describeLeftOut(job_); !leftOut.empty()) {
            console.summarise(options_.json || outputTaken, printable(leftOut));
        }
    }

    HandOptions options_;
    SimulationJob job_;
    uint64_t hands_ = 100'000;
    uint32_t shard_ = 1;
    uint32_t shards_ = 1;
    bool force_ = false;
    std::optional<Policy> policy_;
    std::optional<int> decks_;
    std::optional<std::string> arcana_;
    std::optional<std::string> houseRules_;
    std::optional<double> stickerChance_;
    std::optional<double> softenerChance_;
};

} // namespace

std::unique_ptr<Command> makeSimulate() { return std::make_unique<Simulate>(); }

} // namespace cascade::cli
