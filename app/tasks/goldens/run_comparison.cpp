#include "app/tasks/goldens/run_comparison.h"

#include "app/tasks/goldens/change_causes.h"
#include "model/text/numbers.h"

namespace cascade {
namespace {

/// Keeps every second, fourth, eighth… item, so that they are from all over however many come.
class EvenSample {
public:
    explicit EvenSample(std::vector<HandPair>& kept) : kept_(kept) {}

    void offer(HandPair pair) {
        if (offered_++ % stride_ != 0) {
            return;
        }
        if (kept_.size() == most) {
            for (size_t i = 0; i < most / 2; ++i) {
                kept_[i] = kept_[2 * i];
            }
            kept_.resize(most / 2);
            stride_ *= 2;
        }
        kept_.push_back(pair);
    }

private:
    /// As many healthy hands as triage looks at.
    static constexpr size_t most = 1000;

    std::vector<HandPair>& kept_;
    uint64_t offered_ = 0;
    uint64_t stride_ = 1;
};

} // namespace

std::vector<std::string> RunComparison::titlesOf(const DifferingHand& hand) const {
    return mapped(causesOf(hand), [&](uint32_t cause) { return causes[cause].title; });
}

std::string RunComparison::headline() const {
    const auto changes = static_cast<uint64_t>(
        std::ranges::count_if(causes, [](const ChangeCause& own) { return own.title != noGoldenYet; }));
    return tally.headline() + (changes > 0 ? " " + counted(changes, "cause") + "." : "") +
           (unusedGoldens.empty()
                ? ""
                : " " + counted(unusedGoldens.size(), "golden has", "goldens have") + " no hand.");
}

RunComparisonPtr compareRuns(const Pass& a, const std::optional<Pass>& b, RunSides sides,
                             const ComparisonTerms& terms) {
    const auto result = std::make_shared<RunComparison>();
    ProblemGate problems([&](const Problem& problem) {
        if (!result->problem || (problem.isError() && !result->problem->isError())) {
            result->problem = problem;
        }
        if (a.onProblem) {
            a.onProblem(problem);
        }
    });
    RunPair& runs = result->runs = {.a = std::make_shared<StoredRun>(a, problems), .sides = std::move(sides)};
    runs.b = b ? std::make_shared<StoredRun>(*b, problems) : runs.a;
    const bool aSideIsLost = problems.errors() > 0 && (runs.a->size() == 0 || runs.b->size() == 0);
    const GoldenIndex* index = runs.sides.approving ? runs.sides.a.settings.goldens.get() : nullptr;
    std::vector<bool> specsMet(index != nullptr ? index->specs() : 0);
    EvenSample unchanged(result->unchanged);
    CauseFinder causes(*result);
    const auto note = [&](const DiffedHand& hand) {
        const HandChange& change = hand.change;
        result->tally.add(change);
        if (hand.joined != nullptr) {
            specsMet[hand.joined->spec] = true;
        }
        if (change.change == Change::Same && !change.byScoreAlone) {
            unchanged.offer(hand.pair);
        }
        if (!change.differs()) {
            return;
        }
        result->hands.push_back(differingHand(hand.pair, change));
        if (runs.sides.approving) {
            result->goldens.push_back({hand.joined, hand.digest, change.departs, change.goldenIsCurrent});
        }
        if (terms.findsCauses) {
            causes.note(change);
        }
        if (terms.onHand) {
            terms.onHand(hand);
        }
    };
    if (!aSideIsLost) {
        diffRuns(runs, a, problems, note);
    }
    result->errors = problems.errors();
    // A hand that was left out, or could not be read, may be the one that has a golden.
    for (size_t i = 0;
         index != nullptr && !a.where && result->errors == 0 && !isCancelled(a) && i < index->all().size();
         ++i) {
        if (!specsMet[index->all()[i].spec]) {
            result->unusedGoldens.push_back(&index->all()[i]);
        }
    }
    if (terms.findsCauses) {
        causes.finish(a);
    }
    result->scatter = scatterOf(result->hands);
    return result;
}

RunComparisonPtr compareWithGoldens(const Pass& pass, TrackId from, const ComparisonTerms& terms) {
    return compareRuns(pass, std::nullopt, {{pass.settings, TrackId::Golden}, {pass.settings, from}, true},
                       terms);
}

} // namespace cascade
