#pragma once

#include "model/rules/feature.h"

#include <limits>

namespace cascade {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A quantity lies between two bounds, both included. A yes is at least 1, and a no at most 0.
struct Requirement {
    Quantity quantity;
    double least = -unbounded;
    double most = unbounded;
    bool negated = false;

    bool allows(double value) const { return (value >= least && value <= most) != negated; }
    bool operator==(const Requirement&) const = default;
};

inline Requirement atLeast(Feature feature, double least) { return {{std::move(feature)}, least}; }
inline Requirement atMost(Feature feature, double most) { return {{std::move(feature)}, -unbounded, most}; }
inline Requirement exactly(Feature feature, double value) { return {{std::move(feature)}, value, value}; }
/// Holds just where `requirement` does not. A bound on a count turns round rather than being negated.
Requirement opposite(Requirement requirement);

/// Holds if all the requirements of any one way do. With no way listed, it always holds.
struct Condition {
    std::vector<std::vector<Requirement>> ways;

    bool always() const { return ways.empty(); }
    bool operator==(const Condition&) const = default;
};

inline Condition onlyIf(Requirement requirement) { return {{{std::move(requirement)}}}; }
/// Calls `visit(quantity)` on all that it asks about. `AnyCondition` may be const or not.
template <class AnyCondition> void forEachQuantityIn(AnyCondition& condition, const auto& visit) {
    for (auto& way : condition.ways) {
        for (auto& requirement : way) {
            visit(requirement.quantity);
        }
    }
}

/// Holds where both do.
Condition both(const Condition& a, const Condition& b);

bool holds(const Requirement& requirement, const Viewpoint& view);
bool holds(const Condition& condition, const Viewpoint& view);

} // namespace cascade
