#include "model/causes/many_hands/holdings.h"

#include <cmath>
#include <set>

namespace cascade {

void Holdings::count(Subject subject, uint64_t hands) {
    constexpr size_t mostEffects = 10'000;
    if (held_.size() < mostEffects || held_.contains(subject)) {
        held_[subject] += hands;
    }
}

void Holdings::add(const HandSpec& spec) {
    ++hands_;
    std::set<Subject> own;
    forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
        if (place >= Place::HouseRule && own.insert({place, effect.id}).second) {
            count({place, effect.id}, 1);
        }
    });
}

void Holdings::add(const Holdings& other) {
    hands_ += other.hands_;
    for (const auto& [subject, hands] : other.held_) {
        count(subject, hands);
    }
}

std::vector<OverRepresented> overRepresentedIn(const Holdings& reports, const Holdings& ordinary) {
    const auto all = static_cast<double>(reports.hands());
    // By Chernoff's bound, luck picks out any of the effects in under one inbox in a hundred.
    const double enough = std::log(100 * static_cast<double>(reports.held().size()));
    std::vector<std::pair<double, OverRepresented>> found;
    for (const auto& [subject, count] : reports.held()) {
        const auto usual = ordinary.held().find(subject);
        const double holders = usual != ordinary.held().end() ? static_cast<double>(usual->second) : 0;
        const double share = holders / static_cast<double>(ordinary.hands());
        // A batch run keeps one tray for many hands, so its shares are rougher than their counts suggest.
        const double most = std::min(0.999, 1.25 * (holders + 1 + 2 * std::sqrt(holders)) /
                                                static_cast<double>(ordinary.hands()));
        const double seen = static_cast<double>(count) / all;
        const double surprise = all * (seen * std::log(seen / most) +
                                       (seen < 1 ? (1 - seen) * std::log((1 - seen) / (1 - most)) : 0));
        if (seen > most && surprise > enough) {
            found.push_back({surprise, {subject, count, share * all}});
        }
    }
    std::ranges::stable_sort(found, [](const auto& a, const auto& b) { return a.first > b.first; });
    return mapped(found, [](const auto& own) { return own.second; });
}

} // namespace cascade
