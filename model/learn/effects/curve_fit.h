#pragma once

#include "model/rules/rule.h"

namespace cascade {

/// In how many rows a quantity was `x` and the amount `y`.
struct CurvePoint {
    double x = 0;
    double y = 0;
    size_t rows = 1;
};

struct FittedAmount {
    Amount amount;
    size_t rows = 0;
    /// The bits that those rows would take without it, less its size.
    double worth = -unbounded;
};

FittedAmount weighed(Amount amount, size_t rows);

/// Sorts them, and joins those that are the same.
void gatherPoints(std::vector<CurvePoint>& points);

/// The amount in `per` that passes through the most points: a line or a power, perhaps in whole steps and
/// between bounds. The points are gathered.
FittedAmount fitCurve(const Quantity& per, std::span<const CurvePoint> points, Gift gift);

/// The table with an entry for each value of `per`, if those are whole, unbroken, and each has but one
/// amount.
FittedAmount fitTable(const Quantity& per, std::span<const CurvePoint> points);

/// Of the forms of `amount` that are equal on paper, the one whose doubles are most often the game's own.
Amount withGamesBits(const Amount& amount, std::span<const CurvePoint> points, Gift gift);

/// Chips and repeats are whole.
double asGiven(Gift gift, double amount);
/// Without binary noise.
double tidied(double number);

} // namespace cascade
