#include "app/tasks/goldens/run_strength.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

struct GoldensPart {
    std::vector<std::pair<Evaluation, TrackId>> usable;
    uint64_t failing = 0;
};

void sortGolden(const Evaluation& evaluation, GoldensPart& part) {
    const TrackId id = evaluation.hand.track(TrackId::Golden) != nullptr ? TrackId::Golden : TrackId::Harness;
    if (evaluation.error || evaluation.verdict.compared[static_cast<size_t>(id)].empty()) {
        return;
    }
    if (Evidence(evaluation, id).match(evaluation.events).whole()) {
        part.usable.emplace_back(evaluation, id);
    } else {
        ++part.failing;
    }
}

} // namespace

size_t StrengthRun::missed() const {
    return static_cast<size_t>(
        std::ranges::count_if(result.faults, [](const TriedFault& own) { return !own.caughtBy; }));
}

std::vector<std::string> StrengthRun::summary() const {
    std::vector<std::string> lines{
        fmt::format("{} {} of {}, and {} {}. Rules: {}.", counted(goldens, "golden catches", "goldens catch"),
                    result.faults.size() - missed(), counted(result.faults.size(), "fault"),
                    goldens == 1 ? "misses" : "miss", missed(), rules),
        fmt::format("Not counted: {} that changed no golden and no hand dealt to look for one.",
                    counted(result.harmless.size(), "fault"))};
    if (!result.unpinned.empty()) {
        lines.push_back(fmt::format("No golden pins down {}.", listed(result.unpinned, "or")));
    }
    if (failing > 0) {
        lines.push_back(fmt::format("Left out: {} with our resolver already.",
                                    counted(failing, "golden that disagrees", "goldens that disagree")));
    }
    return lines;
}

OrProblem<StrengthRun> runStrength(const Pass& pass) {
    StrengthRun run;
    std::optional<StrengthTest> test;
    RulesetPtr embedded;
    run.read = runPass<GoldensPart>(pass, sortGolden, [&](const GoldensPart& part, const Block&) {
        run.failing += part.failing;
        run.goldens += part.usable.size();
        for (const auto& [evaluation, track] : part.usable) {
            if (!test) {
                test.emplace(evaluation.rules());
                embedded = evaluation.hand.embeddedRules;
                run.rules = describe(evaluation.chosen);
            }
            test->add(evaluation, track);
        }
    });
    if (!test) {
        return problemWith("", "no hand has a golden or harness track that agrees with the resolver");
    }
    run.result = test->finish();
    for (Hand& hand : run.result.suggestions) {
        hand.embeddedRules = embedded;
    }
    return run;
}

OrProblem<std::function<bool(const Evaluation&)>> fewHandsAsStrong(const Pass& pass, TrackId from) {
    Pass judging = pass;
    judging.depth = Depth::Judge;
    judging.onProblem = nullptr;
    judging.settings.goldens = nullptr;
    std::optional<StrengthTest> test;
    std::set<std::pair<Name, uint64_t>> catchers;
    const auto asGolden = [&](Evaluation& evaluation, std::vector<Evaluation>& hands) {
        if (!evaluation.error && (from == TrackId::Resolver || evaluation.hand.track(from) != nullptr)) {
            const Track golden = evaluation.trackOf(from);
            evaluation.hand.addTrack(TrackId::Golden) = golden;
            if (Evidence(evaluation, TrackId::Golden).match(evaluation.events).whole()) {
                hands.push_back(evaluation);
            }
        }
    };
    runPass<std::vector<Evaluation>>(
        judging, asGolden, [&](const std::vector<Evaluation>& hands, const Block&) {
            for (const Evaluation& hand : hands) {
                if ((test ? *test : test.emplace(hand.rules())).add(hand, TrackId::Golden)) {
                    catchers.emplace(hand.hand.origin.file, hand.hand.origin.ordinal);
                }
            }
        });
    if (catchers.empty()) {
        return problemWith("", "no hand follows the steps and the rules, so none can be chosen as a golden");
    }
    return [catchers](const Evaluation& own) {
        return catchers.contains({own.hand.origin.file, own.hand.origin.ordinal});
    };
}

} // namespace cascade
