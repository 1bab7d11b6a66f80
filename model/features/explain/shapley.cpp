#include "model/features/explain/shapley.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace cascade {
namespace {

struct QuadratureNode {
    double at;
    double weight;
};

/// Node `index` of the Gauss-Legendre rule on [0, 1], exact up to degree 2 × `count` - 1.
QuadratureNode legendreNode(int index, int count) {
    double x = std::cos(std::numbers::pi * (index + 0.75) / (count + 0.5));
    double slope = 1;
    for (int newtonStep = 0; newtonStep < 6; ++newtonStep) {
        double value = 1;
        double previous = 0;
        for (int degree = 1; degree <= count; ++degree) {
            previous =
                std::exchange(value, ((2 * degree - 1) * x * value - (degree - 1) * previous) / degree);
        }
        slope = count * (x * value - previous) / (x * x - 1);
        x -= value / slope;
    }
    return {(x + 1) / 2, 1 / ((1 - x * x) * slope * slope)};
}

} // namespace

// chips × mult is linear in each player, so a player's Shapley value is the integral of the product's
// slope in that player while all are faded in together (Owen's multilinear extension).
std::vector<double> shapleyValues(std::span<const ScoringMove> moves, size_t owners) {
    const auto factors = std::ranges::count_if(moves, [](const auto& m) { return m.amounts.multiplies(); });
    const int nodes = static_cast<int>(factors) / 2 + 2;
    std::vector<double> values(owners);
    std::vector<double> multBeforeFactor(moves.size());
    for (int node = 0; node < nodes; ++node) {
        const auto [fade, weight] = legendreNode(node, nodes);
        double chips = 0;
        double mult = 0;
        for (size_t i = 0; i < moves.size(); ++i) {
            const Amounts& amounts = moves[i].amounts;
            chips += fade * static_cast<double>(amounts.chips);
            multBeforeFactor[i] = mult + fade * amounts.mult;
            mult = multBeforeFactor[i] * (1 + fade * (amounts.xMult - 1));
        }
        double pointsPerMult = chips;
        for (size_t i = moves.size(); i-- > 0;) {
            const Amounts& amounts = moves[i].amounts;
            const double byFactor = pointsPerMult * multBeforeFactor[i] * (amounts.xMult - 1);
            pointsPerMult *= 1 + fade * (amounts.xMult - 1);
            values[moves[i].owner] += weight * (byFactor + pointsPerMult * amounts.mult +
                                                static_cast<double>(amounts.chips) * mult);
        }
    }
    return values;
}

} // namespace cascade
