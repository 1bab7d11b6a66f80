#include "app/session/hands/run_index.h"

namespace cascade::gui {

void extendStretches(std::vector<RunStretch>& stretches, HandIndex hand, RunPlace place) {
    if (!stretches.empty()) {
        RunStretch& last = stretches.back();
        if (last.first + last.count == hand &&
            place == RunPlace{last.start.run, last.start.number + last.count}) {
            ++last.count;
            return;
        }
    }
    stretches.push_back({place, hand, 1});
}

void RunIndex::append(std::vector<RunStretch> stretches, HandIndex first) {
    if (stretches.empty()) {
        return;
    }
    for (RunStretch& stretch : stretches) {
        stretch.first += first;
    }
    stretches.shrink_to_fit();
    blocks_.push_back(std::make_shared<const std::vector<RunStretch>>(std::move(stretches)));
}

std::optional<RunPlace> RunIndex::placeOf(HandIndex hand) const {
    const auto later =
        std::ranges::upper_bound(blocks_, hand, {}, [](const auto& block) { return block->front().first; });
    if (later == blocks_.begin()) {
        return std::nullopt;
    }
    const RunStretch& stretch =
        *std::prev(std::ranges::upper_bound(**std::prev(later), hand, {}, &RunStretch::first));
    const HandIndex offset = hand - stretch.first;
    return offset < stretch.count ? std::optional(RunPlace{stretch.start.run, stretch.start.number + offset})
                                  : std::nullopt;
}

std::vector<RunIndex::Member> RunIndex::membersOf(uint64_t run) const {
    std::vector<Member> members;
    for (const auto& block : blocks_) {
        for (const RunStretch& stretch : *block) {
            for (HandIndex i = 0; stretch.start.run == run && i < stretch.count; ++i) {
                members.push_back({stretch.start.number + i, stretch.first + i});
            }
        }
    }
    std::ranges::sort(members);
    return members;
}

void RunIndex::groupByRun(std::vector<HandIndex>& hands, bool byNumber) const {
    struct Grouped {
        uint32_t group;
        HandIndex hand;
        int64_t number;
    };
    std::unordered_map<uint64_t, uint32_t> groups;
    std::vector<Grouped> grouped;
    grouped.reserve(hands.size());
    for (const HandIndex hand : hands) {
        const auto place = placeOf(hand);
        const uint32_t group =
            place ? groups.try_emplace(place->run, groups.size()).first->second : UINT32_MAX;
        grouped.push_back({group, hand, place && byNumber ? place->number : 0});
    }
    std::ranges::stable_sort(grouped, {},
                             [](const Grouped& own) { return std::pair(own.group, own.number); });
    std::ranges::transform(grouped, hands.begin(), &Grouped::hand);
}

} // namespace cascade::gui
