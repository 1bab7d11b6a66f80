#include "model/features/runs/differing_hands.h"

#include <cmath>

namespace cascade {

DifferingHand differingHand(HandPair pair, const HandChange& change) {
    const auto rough = [](std::optional<int64_t> score) {
        return score ? static_cast<float>(*score) : std::numeric_limits<float>::quiet_NaN();
    };
    return {pair, rough(change.scoreA), rough(change.scoreB)};
}

bool ScoreArea::holds(const DifferingHand& hand) const {
    return hand.scoreA >= lowA && hand.scoreA <= highA && hand.scoreB >= lowB && hand.scoreB <= highB;
}

ScoreArea ScoreArea::joined(const ScoreArea& other) const {
    return {std::min(lowA, other.lowA), std::max(highA, other.highA), std::min(lowB, other.lowB),
            std::max(highB, other.highB)};
}

double scoreLevel(double score) { return std::copysign(std::log2(1 + std::abs(score)), score); }

std::vector<ScatterCell> scatterOf(const DifferingHands& hands) {
    constexpr double cellsAcross = 96;
    const auto moved = [](const DifferingHand& hand) { return std::islessgreater(hand.scoreA, hand.scoreB); };
    float least = std::numeric_limits<float>::infinity();
    float most = -least;
    for (const DifferingHand& hand : hands) {
        if (moved(hand)) {
            least = std::min({least, hand.scoreA, hand.scoreB});
            most = std::max({most, hand.scoreA, hand.scoreB});
        }
    }
    const double start = scoreLevel(least);
    const double width = std::max(scoreLevel(most) - start, 1.0) / cellsAcross;
    const auto step = [&](float score) { return static_cast<size_t>((scoreLevel(score) - start) / width); };
    constexpr auto side = static_cast<size_t>(cellsAcross) + 1;
    std::vector<ScatterCell> cells(side * side);
    for (const DifferingHand& hand : hands) {
        if (moved(hand)) {
            const ScoreArea point{hand.scoreA, hand.scoreA, hand.scoreB, hand.scoreB};
            ScatterCell& cell = cells[step(hand.scoreA) * side + step(hand.scoreB)];
            cell.area = cell.hands++ == 0 ? point : cell.area.joined(point);
        }
    }
    std::erase_if(cells, [](const ScatterCell& cell) { return cell.hands == 0; });
    return cells;
}

} // namespace cascade
