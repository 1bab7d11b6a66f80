#include "model/rules/condition.h"

#include <cmath>

namespace cascade {

Requirement opposite(Requirement requirement) {
    const Quantity& quantity = requirement.quantity;
    const bool counts = quantity.isPlain() && quantity.feature.kind != FeatureKind::State &&
                        quantity.feature.kind != FeatureKind::MercyCap &&
                        quantity.feature.kind != FeatureKind::MultSoFar;
    if (!counts || requirement.negated || std::isinf(requirement.least) == std::isinf(requirement.most)) {
        requirement.negated = !requirement.negated;
        return requirement;
    }
    return std::isinf(requirement.most) ? atMost(quantity.feature, std::ceil(requirement.least) - 1)
                                        : atLeast(quantity.feature, std::floor(requirement.most) + 1);
}

Condition both(const Condition& a, const Condition& b) {
    if (a.always() || b.always()) {
        return a.always() ? b : a;
    }
    Condition joined;
    for (const auto& first : a.ways) {
        for (const auto& second : b.ways) {
            auto& way = joined.ways.emplace_back(first);
            append(way, second);
        }
    }
    return joined;
}

bool holds(const Requirement& requirement, const Viewpoint& view) {
    return requirement.allows(valueOf(requirement.quantity, view));
}

bool holds(const Condition& condition, const Viewpoint& view) {
    return condition.always() || std::ranges::any_of(condition.ways, [&](const auto& way) {
               return std::ranges::all_of(
                   way, [&](const Requirement& requirement) { return holds(requirement, view); });
           });
}

} // namespace cascade
