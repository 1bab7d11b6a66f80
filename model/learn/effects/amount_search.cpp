#include "model/learn/effects/amount_search.h"

#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/sighting.h"

#include <cmath>

namespace cascade {
namespace {

template <class Value>
std::vector<CurvePoint> pointsOf(const Rows& rows, std::span<const double> given, const Value& x) {
    std::vector<CurvePoint> points;
    for (const uint32_t row : rows) {
        const CurvePoint point{x(row), given[row]};
        const auto recent = points.end() - static_cast<ptrdiff_t>(std::min<size_t>(points.size(), 12));
        const auto same = std::find_if(recent, points.end(), [&](const CurvePoint& own) {
            return own.x == point.x && own.y == point.y;
        });
        if (same != points.end()) {
            ++same->rows;
        } else if (std::isfinite(point.x)) {
            points.push_back(point);
        }
    }
    gatherPoints(points);
    return points;
}

/// Whether rows with the same x nearly always have the same amount.
bool decidesAmount(std::span<const CurvePoint> points) {
    size_t agreeing = 0;
    size_t clashing = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        agreeing += points[i].rows - 1;
        clashing += i > 0 && points[i].x == points[i - 1].x ? 1 : 0;
    }
    return clashing * 8 <= agreeing;
}

void tryPairs(FeatureGrid& grid, std::span<const double> given, const Rows& rows, Gift gift,
              FittedAmount& best) {
    // Rows with the commonest amount say little, since they may all be at a floor.
    const double usual = commonestAmount(given, rows).base;
    Rows telling = filtered(rows, [&](uint32_t row) { return !nearlyEqual(given[row], usual); });
    const Rows sample = spreadOver(telling.size() >= 24 ? telling : rows, 48);
    const auto& operands = grid.operands();
    for (auto a = operands.begin(); a != operands.end(); ++a) {
        for (auto b = a; b != operands.end(); ++b) {
            for (const Combination with : {Combination::Minus, Combination::Plus, Combination::Times}) {
                const Quantity combine{.with = with};
                const auto x = [&](uint32_t row) { return combine.from(a->at(row), b->at(row)); };
                if ((a == b && with != Combination::Times) || !decidesAmount(pointsOf(sample, given, x))) {
                    continue;
                }
                const Feature& first = a->quantity.feature;
                const Feature& second = b->quantity.feature;
                auto points = pointsOf(rows, given, x);
                const bool falls =
                    with == Combination::Minus && !points.empty() && points.back().y < points.front().y;
                if (falls) {
                    points = pointsOf(rows, given, [&](uint32_t row) { return -x(row); });
                }
                const auto fitted =
                    fitCurve({falls ? second : first, with, falls ? first : second}, points, gift);
                best = fitted.worth > best.worth ? fitted : best;
            }
        }
    }
}

} // namespace

Amount commonestAmount(std::span<const double> given, const Rows& rows) {
    const auto points = pointsOf(rows, given, [](uint32_t) { return 0.0; });
    const CurvePoint top =
        *std::ranges::max_element(points, [](const auto& a, const auto& b) { return a.rows < b.rows; });
    // Noise that is the same every time is the game's own.
    const auto exact =
        static_cast<size_t>(std::ranges::count_if(rows, [&](uint32_t row) { return given[row] == top.y; }));
    return {exact == top.rows || !nearlyEqual(tidied(top.y), top.y) ? top.y : tidied(top.y)};
}

Amount findAmount(FeatureGrid& grid, std::span<const double> given, const Rows& rows, Gift gift) {
    Amount constant = commonestAmount(given, rows);
    FittedAmount best = weighed(constant, static_cast<size_t>(std::ranges::count_if(rows, [&](uint32_t row) {
                                    return nearlyEqual(given[row], constant.base);
                                })));
    if (best.rows == rows.size()) {
        return constant;
    }
    for (const FeatureColumn& column : grid.columns()) {
        if (!column.isCategory && !infoOf(column.quantity.feature.kind).isFlag &&
            column.quantity.modulo != 2) {
            const auto points = pointsOf(rows, given, [&](uint32_t row) { return column.at(row); });
            for (const auto& fitted :
                 {fitCurve(column.quantity, points, gift), fitTable(column.quantity, points)}) {
                best = fitted.worth > best.worth ? fitted : best;
            }
        }
    }
    if (best.rows < rows.size() && grid.reach() == Breadth::Wide &&
        pointsOf(rows, given, [](uint32_t) { return 0.0; }).size() > 2) {
        tryPairs(grid, given, rows, gift, best);
    }
    if (!best.amount.per || !best.amount.table.empty()) {
        return best.amount;
    }
    std::vector<CurvePoint> points;
    for (const uint32_t row : rows) {
        points.push_back({valueOf(*best.amount.per, grid.views()[row]), given[row]});
    }
    return withGamesBits(best.amount, points, gift);
}

std::optional<std::array<Amount, 2>> findSum(FeatureGrid& grid, std::span<const double> given,
                                             const Rows& rows) {
    const auto& operands = grid.operands();
    const Rows sample = spreadOver(rows, 64);
    for (auto a = operands.begin(); a != operands.end(); ++a) {
        for (auto b = a + 1; b != operands.end(); ++b) {
            // The plane through the first row and the next two that span one.
            const auto from = [&](uint32_t row) {
                return std::array{a->at(row) - a->at(sample[0]), b->at(row) - b->at(sample[0]),
                                  given[row] - given[sample[0]]};
            };
            const auto second = std::ranges::find_if(sample, [&](uint32_t row) { return from(row)[0] != 0; });
            const auto p = from(second != sample.end() ? *second : sample[0]);
            const auto area = [&](uint32_t row) { return p[0] * from(row)[1] - p[1] * from(row)[0]; };
            const auto third = std::ranges::find_if(sample, [&](uint32_t row) { return area(row) != 0; });
            if (third == sample.end()) {
                continue;
            }
            const auto q = from(*third);
            const double rateA = tidied((p[2] * q[1] - p[1] * q[2]) / area(*third));
            const double rateB = tidied((p[0] * q[2] - p[2] * q[0]) / area(*third));
            const double base =
                tidied(given[sample[0]] - rateA * a->at(sample[0]) - rateB * b->at(sample[0]));
            const auto right = std::ranges::count_if(sample, [&](uint32_t row) {
                return nearlyEqual(base + rateA * a->at(row) + rateB * b->at(row), given[row]);
            });
            if (rateA != 0 && rateB != 0 && static_cast<size_t>(right) * 20 >= sample.size() * 19) {
                return std::array{Amount{base, a->quantity, rateA}, Amount{0, b->quantity, rateB}};
            }
        }
    }
    return std::nullopt;
}

} // namespace cascade
