#include "model/learn/effects/separation.h"

#include "model/learn/effects/condition_search.h"
#include "model/learn/effects/sighting.h"

#include <cmath>

namespace cascade {

std::optional<Separation> separate(std::span<const Viewpoint> these, std::span<const Viewpoint> others,
                                   const VocabularyFor& words) {
    constexpr size_t mostOfEach = 1000;
    std::vector<Viewpoint> views;
    const auto sampled = [&](std::span<const Viewpoint> set) {
        Rows rows;
        for (const Viewpoint& view : spreadOver(set, mostOfEach)) {
            rows.push_back(static_cast<uint32_t>(views.size()));
            views.push_back(view);
        }
        return rows;
    };
    const Rows ours = sampled(these);
    const Rows theirs = sampled(others);
    FeatureGrid grid(views, words(views), Breadth::Wide);
    const FoundCondition found = findCondition(grid, ours, theirs, Aim::Cover);
    const auto count = [&](std::span<const Viewpoint> set) {
        return static_cast<size_t>(
            std::ranges::count_if(set, [&](const Viewpoint& view) { return holds(found.condition, view); }));
    };
    if (found.condition.always() || count(these) < these.size()) {
        return std::nullopt;
    }
    return Separation{found.condition, count(these), count(others)};
}

} // namespace cascade
