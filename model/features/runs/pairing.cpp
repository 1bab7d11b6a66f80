#include "model/features/runs/pairing.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cascade {

uint64_t pairingKey(const std::optional<std::string>& id) { return id ? std::hash<std::string>()(*id) : 0; }

std::vector<uint32_t> pairByKey(std::vector<uint64_t> keysA, std::vector<uint64_t> keysB) {
    std::vector<uint32_t> sortedB(keysB.size());
    std::iota(sortedB.begin(), sortedB.end(), 0U);
    std::ranges::sort(
        sortedB, [&](uint32_t x, uint32_t y) { return std::pair(keysB[x], x) < std::pair(keysB[y], y); });
    std::ranges::sort(keysB);

    // Each key of A gives way to its partner, to spare memory. Taken places are a prefix of their
    // key's run, so one search finds the first that is free.
    for (uint64_t& entry : keysA) {
        const auto [first, end] = std::equal_range(keysB.begin(), keysB.end(), entry);
        const auto last = sortedB.begin() + (end - keysB.begin());
        const auto free = std::partition_point(sortedB.begin() + (first - keysB.begin()), last,
                                               [](uint32_t position) { return position == noHand; });
        entry = free != last ? std::exchange(*free, noHand) : noHand;
    }
    keysB = std::vector<uint64_t>();
    std::vector<uint32_t> partners(keysA.size());
    std::ranges::transform(keysA, partners.begin(),
                           [](uint64_t partner) { return static_cast<uint32_t>(partner); });
    return partners;
}

} // namespace cascade
