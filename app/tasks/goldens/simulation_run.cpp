#include "app/tasks/goldens/simulation_run.h"

#include "app/tasks/options/game_fit.h"
#include "app/tasks/pipeline/ordered_work.h"
#include "model/rules/rule.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/game/command_resolver.h"

#include <fmt/format.h>

namespace cascade {
namespace {

/// One thread's share of a simulation.
class SimulationWorker {
public:
    SimulationWorker(const SimulationJob& job, const CheckSettings& settings, const HandWriter* writer)
        : job_(job), settings_(settings), writer_(writer),
          simulator_(*job.rules, job.simulation, job.seed, bool(settings.gameResolver)),
          hands_(settings.gameResolver ? 256 : 1) {
        // A spec can carry every number, but no rule, no conventions and not the lack of a cap.
        const bool specsSuffice =
            job.rules->conventions == Conventions() && job.rules->mercyCap && job.rules->coded.empty();
        for (Evaluation& evaluation : hands_) {
            evaluation.hand.embeddedRules = specsSuffice && !job.embedsRuleset ? nullptr : job.rules;
        }
    }

    HandRange range;
    HandBatch batch;
    RunStatistics statistics;
    std::optional<Problem> failure;

    void work() {
        for (uint64_t first = range.first; first < range.end && !failure; first += hands_.size()) {
            const auto some = std::span(hands_).first(std::min<uint64_t>(hands_.size(), range.end - first));
            for (size_t i = 0; i < some.size(); ++i) {
                statistics.addDealer(simulator_.deal(first + i, some[i].hand.spec).bust());
            }
            evaluate(some, settings_, Depth::Resolve);
            for (size_t i = 0; i < some.size() && !failure; ++i) {
                take(first + i, some[i]);
            }
        }
    }

private:
    std::string idOf(uint64_t number) const { return fmt::format("sim-{}/{}", job_.seed, number); }

    void take(uint64_t number, Evaluation& evaluation) {
        if (evaluation.error) {
            failure = Problem{idOf(number), evaluation.error->field, evaluation.error->cause};
            return;
        }
        Track cascade = evaluation.resolverRecord();
        statistics.add(evaluation.hand.spec, cascade);
        if (writer_ != nullptr) {
            evaluation.hand.id = idOf(number);
            if (!job_.specsOnly) {
                evaluation.hand.addTrack(TrackId::Golden) = std::move(cascade);
            }
            writer_->encode(evaluation.hand, batch);
        }
    }

    const SimulationJob& job_;
    const CheckSettings& settings_;
    const HandWriter* writer_;
    Simulator simulator_;
    std::vector<Evaluation> hands_;
};

OrProblem<RunStatistics> playHands(const SimulationJob& job, const Pass& pass, HandWriter* writer) {
    constexpr uint64_t handsInBatch = 1024;
    const CheckSettings settings{.rules = {.given = {job.rules}}, .gameResolver = pass.settings.gameResolver};
    RunStatistics all;
    uint64_t next = job.hands.first;
    OrProblem<void> state;
    std::atomic<bool> failed = false;
    runOrdered(pass.threads, [&] {
        const auto worker = std::make_shared<SimulationWorker>(job, settings, writer);
        const auto claim = [&, worker] {
            if (next == job.hands.end || failed || isCancelled(pass)) {
                return false;
            }
            worker->range = {next, std::min(next + handsInBatch, job.hands.end)};
            next = worker->range.end;
            return true;
        };
        const auto deliver = [&, worker] {
            all.add(std::exchange(worker->statistics, {}));
            if (state && worker->failure) {
                state = tl::unexpected(*worker->failure);
            } else if (state && writer != nullptr) {
                state = writer->append(worker->batch);
            }
            failed = !state;
            if (pass.onProgress) {
                pass.onProgress(worker->range.end - job.hands.first, job.hands.end - job.hands.first);
            }
        };
        return WorkerSteps{claim, [worker] { worker->work(); }, deliver};
    });
    if (state && isCancelled(pass)) {
        return problemWith("", "the simulation was cancelled");
    }
    return state.and_then([&] { return confirmAnswers(settings); }).map([&] { return std::move(all); });
}

} // namespace

namespace {

/// A made-up hand has no recording to take anything from, so what an effect may alter is taken to be left
/// alone.
RulesetPtr takenAtTheirWord(const RulesetPtr& rules) {
    Ruleset sure = *rules;
    bool any = false;
    for (const auto& [id, rule] : rules->coded) {
        if (Rule own = withoutDoubts(*rule); own != *rule) {
            setRule(sure, id.first, id.second, std::move(own));
            any = true;
        }
    }
    return any ? std::make_shared<const Ruleset>(std::move(sure)) : rules;
}

} // namespace

OrProblem<RulesetPtr> rulesToSimulate(const RuleBook& book) {
    for (const RulesetPtr& rules : book.given) {
        if (!book.byBuild || rules->builds.empty()) {
            return takenAtTheirWord(rules);
        }
    }
    if (book.byBuild) {
        return problemWith("", "every ruleset in the folder is for certain builds; name the one to simulate");
    }
    return demoRuleset();
}

std::string describe(const SimulationJob& job) {
    const auto [first, end] = job.hands;
    return fmt::format("{} of seed {}{}, {} policy, {}. Rules: {}.", counted(end - first, "simulated hand"),
                       job.seed, first > 0 ? fmt::format(" from number {} on", first) : "",
                       nameOf(job.simulation.policy),
                       counted(static_cast<uint64_t>(job.simulation.decks), "deck"),
                       describe(ChosenRules{job.rules.get(), RulesSource::Given}));
}

std::string describeLeftOut(const SimulationJob& job) {
    const std::vector<std::string> ids = effectsLeftOut(job.simulation, *job.rules);
    return ids.empty() ? "" : "Left out, for reading run state that is not dealt: " + listed(ids) + ".";
}

std::vector<std::string> warningsAbout(const SimulationJob& job) {
    std::vector<std::string> warnings = stateNotDealt(*job.rules);
    if (job.rules == demoRuleset()) {
        warnings.emplace_back("the numbers are the demo ruleset's, not your game's");
    }
    if (job.simulation.archetypes.empty()) {
        warnings.emplace_back(
            "the ruleset has no simulation.archetypes, so an archetype that no law gives is drawn at random");
    }
    return warnings;
}

OrProblem<RunStatistics> runSimulation(const SimulationJob& job, const Pass& pass) {
    if (const auto valid = validate(job.simulation, *job.rules); !valid) {
        return tl::unexpected(Problem{fmt::format("ruleset \"{}\"", job.rules->name), valid.error().field,
                                      valid.error().cause});
    }
    if (job.out.empty()) {
        return playHands(job, pass, nullptr);
    }
    return HandWriter::create(job.out, job.existing).and_then([&](const std::unique_ptr<HandWriter>& writer) {
        return playHands(job, pass, writer.get()).and_then([&](RunStatistics statistics) {
            return writer->commit().map([&] { return std::move(statistics); });
        });
    });
}

} // namespace cascade
