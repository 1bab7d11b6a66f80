#include "app/tasks/goldens/cause_parts.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "model/features/runs/change_report.h"

namespace cascade {
namespace {

struct OwnShift {
    uint32_t cause = 0;
    int64_t before = 0;
    int64_t after = 0;
};

std::vector<OwnShift> ownShiftsIn(std::span<const uint32_t> hands, const RunComparison& comparison) {
    const auto versions = readVersions(
        comparison.runs, mapped(hands, [&](uint32_t hand) { return comparison.hands[hand].pair; }));
    std::vector<OwnShift> shifts;
    for (size_t i = 0; i < hands.size(); ++i) {
        const auto& [a, b] = std::tie(versions[i].a, versions[i].b);
        const auto before = a && b && !a->error && !b->error
                                ? changeBetween(&*a, &*b, comparison.runs.sides).scoreA
                                : std::nullopt;
        for (const uint32_t cause : comparison.causesOf(comparison.hands[hands[i]])) {
            const auto alone = before ? changedBy({cause}, comparison, hands[i], versions[i]) : std::nullopt;
            if (const auto after = alone ? scoreOf(*alone) : std::nullopt) {
                shifts.push_back({cause, *before, *after});
            }
        }
    }
    return shifts;
}

} // namespace

std::optional<Track> changedBy(const std::set<uint32_t>& causes, const RunComparison& comparison,
                               uint32_t hand, const HandVersions& versions) {
    Hypothesis all;
    Hypothesis chosen;
    for (const uint32_t index : comparison.causesOf(comparison.hands[hand])) {
        const FaultPtr& fault = comparison.causes[index].fault;
        if (!fault) {
            return std::nullopt;
        }
        all.push_back(fault);
        if (causes.contains(index)) {
            chosen.push_back(fault);
        }
    }
    return changedInPart(*versions.a, *versions.b, comparison.runs.sides, all, chosen);
}

void addOwnShifts(std::span<const uint32_t> hands, const Pass& pass, RunComparison& comparison) {
    constexpr size_t handsAtOnce = 64;
    struct Piece {
        std::span<const uint32_t> hands;
        std::vector<OwnShift> shifts;
    };
    runOrdered(pass.threads, [&] {
        const auto piece = std::make_shared<Piece>();
        const auto claim = [&, piece] {
            piece->hands = hands.first(std::min(handsAtOnce, hands.size()));
            hands = hands.subspan(piece->hands.size());
            return !piece->hands.empty() && !isCancelled(pass);
        };
        const auto deliver = [&, piece] {
            for (const auto& [cause, before, after] : piece->shifts) {
                comparison.causes[cause].shift.add(before, after);
            }
        };
        return WorkerSteps{claim, [&, piece] { piece->shifts = ownShiftsIn(piece->hands, comparison); },
                           deliver};
    });
}

} // namespace cascade
