#include "model/learn/effects/silent_copiers.h"

#include "model/learn/effects/copy_search.h"

#include <map>

namespace cascade {
namespace {

constexpr std::array trayQueues{Queue::ArcanaAdd, Queue::ArcanaTimes};

std::vector<Contribution*> firingsInSlot(std::vector<Contribution>& queue, int32_t slot) {
    std::vector<Contribution*> own;
    for (Contribution& firing : queue) {
        if (firing.slot == slot) {
            own.push_back(&firing);
        }
    }
    return own;
}

/// Whether the list is one shorter list, two to four times over.
bool repeatsItself(Firings firings) {
    for (size_t times = 2; times <= 4; ++times) {
        const size_t length = firings.size() / times;
        if (length > 0 && length * times == firings.size() &&
            sameAmounts(firings.first(firings.size() - length), firings.subspan(length))) {
            return true;
        }
    }
    return false;
}

std::map<Name, CopyTarget> findSilentCopiers(const std::vector<Observation>& hands) {
    struct Doublings {
        size_t spoke = 0;
        std::array<size_t, allCopyTargets.size()> doubled{};
        std::array<size_t, allCopyTargets.size()> single{};
    };
    std::map<Name, Doublings> counts;
    std::vector<std::array<std::vector<Contribution>, 2>> bySlot;
    for (const Observation& hand : hands) {
        bySlot.assign(hand.spec.arcana.size(), {});
        for (size_t pass = 0; pass < trayQueues.size(); ++pass) {
            for (const Contribution& firing : hand.fired[trayQueues[pass]]) {
                bySlot[static_cast<size_t>(firing.slot)][pass].push_back(firing);
            }
        }
        const auto spoke = [&](size_t slot) { return !bySlot[slot][0].empty() || !bySlot[slot][1].empty(); };
        for (size_t slot = 0; slot < bySlot.size(); ++slot) {
            Doublings& own = counts[hand.spec.arcana[slot].id];
            own.spoke += spoke(slot) ? 1 : 0;
            for (size_t i = 0; i < allCopyTargets.size(); ++i) {
                const auto target =
                    copiedSeat(allCopyTargets[i], hand.spec, {Place::Arcanum, static_cast<int32_t>(slot)});
                if (const auto at = static_cast<size_t>(target.value_or(Seat()).slot); target && spoke(at)) {
                    ++(repeatsItself(bySlot[at][0]) || repeatsItself(bySlot[at][1]) ? own.doubled
                                                                                    : own.single)[i];
                }
            }
        }
    }
    std::map<Name, CopyTarget> copiers;
    for (const auto& [id, own] : counts) {
        const auto best = static_cast<size_t>(std::ranges::max_element(own.doubled) - own.doubled.begin());
        if (own.spoke == 0 && own.doubled[best] >= 8 && own.doubled[best] >= 4 * own.single[best]) {
            copiers[id] = allCopyTargets[best];
        }
    }
    return copiers;
}

void creditCopiers(const std::map<Name, CopyTarget>& copiers, Observation& hand) {
    const auto& arcana = hand.spec.arcana;
    std::map<int32_t, std::vector<int32_t>> actingAs;
    for (size_t slot = 0; slot < arcana.size(); ++slot) {
        std::optional<Seat> seat = Seat{Place::Arcanum, static_cast<int32_t>(slot)};
        for (size_t hops = 0; seat && hops <= arcana.size(); ++hops) {
            const auto copier = copiers.find(arcana[static_cast<size_t>(seat->slot)].id);
            if (copier == copiers.end()) {
                actingAs[seat->slot].push_back(static_cast<int32_t>(slot));
                break;
            }
            seat = copiedSeat(copier->second, hand.spec, *seat);
        }
    }
    for (const Queue queue : trayQueues) {
        for (const auto& [target, slots] : actingAs) {
            const auto firings = firingsInSlot(hand.fired[queue], target);
            for (size_t i = 0; i < firings.size() && firings.size() % slots.size() == 0; ++i) {
                firings[i]->slot = slots[i * slots.size() / firings.size()];
            }
        }
    }
}

} // namespace

std::vector<Name> creditSilentCopiers(std::vector<Observation>& hands) {
    const auto copiers = findSilentCopiers(hands);
    std::vector<Name> ids = mapped(copiers, [&](const auto& entry) { return entry.first; });
    for (size_t i = 0; i < hands.size() && !copiers.empty(); ++i) {
        creditCopiers(copiers, hands[i]);
    }
    return ids;
}

} // namespace cascade
