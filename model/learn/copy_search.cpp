#include "model/learn/copy_search.h"

#include "model/learn/condition_search.h"
#include "model/learn/rule_refining.h"
#include "model/learn/rule_size.h"

#include <map>

namespace cascade {
namespace {

constexpr std::array allCopyTargets{CopyTarget::Left, CopyTarget::Right, CopyTarget::Leftmost,
                                    CopyTarget::Rightmost};
constexpr std::array trayQueues{Queue::ArcanaAdd, Queue::ArcanaTimes};

bool sameAmounts(Firings a, Firings b) {
    return std::equal(
        a.begin(), a.end(), b.begin(), b.end(), [](const Contribution& x, const Contribution& y) {
            return x.amounts.chips == y.amounts.chips && nearlyEqual(x.amounts.mult, y.amounts.mult) &&
                   nearlyEqual(x.amounts.xMult, y.amounts.xMult);
        });
}

/// Each target alone; both neighbours; and each with somewhere else to look when it is at the tray's end.
std::vector<Rule> copyingRules(CopyCredit credit) {
    using enum CopyTarget;
    const auto copy = [&](CopyTarget target, Condition when = {}, bool otherwise = false) {
        return Clause{.when = std::move(when),
                      .otherwise = otherwise,
                      .copies = Copying{.target = target, .credit = credit}};
    };
    std::vector<Rule> rules{{{copy(Left), copy(Right)}}};
    for (const auto& [target, fallback] :
         {std::pair(Left, Rightmost), {Right, Leftmost}, {Leftmost, Right}, {Rightmost, Left}}) {
        const Feature room{target == Left || target == Leftmost ? FeatureKind::ToLeft : FeatureKind::ToRight};
        rules.push_back({{copy(target)}});
        rules.push_back({{copy(target, onlyIf(atLeast(room, 1))), copy(fallback, {}, true)}});
    }
    return rules;
}

/// With the condition, if there is one, under which it copies at all.
Rule withCopyCondition(Rule rule, Sightings sightings) {
    std::vector<Viewpoint> views;
    std::array<Rows, 2> rows;
    for (const Sighting& sighting : sightings) {
        if (const bool right = reproduces(rule, sighting); right != sighting.fired.empty()) {
            rows[right ? 0 : 1].push_back(static_cast<uint32_t>(views.size()));
            views.push_back(sighting.view());
        }
    }
    FeatureGrid grid(std::move(views), Reach::Wide);
    const Condition when = findCondition(grid, rows[0], rows[1], Aim::Decide).condition;
    for (Clause& clause : rule.clauses) {
        clause.when = both(when, clause.when);
    }
    return rule;
}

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
        const auto best = static_cast<size_t>(std::max_element(own.doubled.begin(), own.doubled.end()) -
                                              own.doubled.begin());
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

bool looksLikeACopier(Sightings sightings) {
    size_t fired = 0;
    std::array<size_t, allCopyTargets.size()> same{};
    for (const Sighting& sighting : sightings.first(std::min<size_t>(sightings.size(), 400))) {
        fired += sighting.fired.empty() ? 0 : 1;
        for (size_t i = 0; i < same.size() && !sighting.fired.empty(); ++i) {
            const auto target = copiedSeat(allCopyTargets[i], sighting.hand->spec, sighting.seat);
            same[i] += target && sameAmounts(sighting.fired, Sighting(*sighting.hand, *target).fired) ? 1 : 0;
        }
    }
    return *std::max_element(same.begin(), same.end()) * 5 > fired * 3;
}

std::optional<Rule> searchCopy(Sightings sightings) {
    if (sightings.empty() || sightings[0].seat.place != Place::Arcanum) {
        return std::nullopt;
    }
    const auto confirmations = [&](const Rule& rule) {
        std::vector<Contribution> firings;
        return static_cast<double>(
            std::count_if(sightings.begin(), sightings.end(), [&](const Sighting& own) {
                firings.clear();
                return !own.fired.empty() &&
                       addFirings(rule, own.hand->spec, own.seat, &own.hand->triggers, firings) &&
                       sameFirings(firings, own.fired);
            }));
    };
    const auto renamed = std::count_if(sightings.begin(), sightings.end(), [](const Sighting& own) {
        return !own.fired.empty() && own.fired[0].source != own.view().effect()->id;
    });
    const auto fired = std::count_if(sightings.begin(), sightings.end(),
                                     [](const Sighting& own) { return !own.fired.empty(); });
    std::optional<Rule> best;
    double lowest = unbounded;
    for (const Rule& rule : copyingRules(renamed * 2 > fired ? CopyCredit::Copied : CopyCredit::Copier)) {
        // A target whose rule is unknown contradicts nothing, so what a rule confirms counts as well.
        const double confirmed = confirmations(rule);
        const double cost = costOf(rule, sightings) - exceptionBits * confirmed;
        if (confirmed * 5 > static_cast<double>(fired) && cost < lowest) {
            lowest = cost;
            best = rule;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const Rule plain = polished(*best, sightings);
    const Rule conditional = polished(withCopyCondition(plain, sightings), sightings);
    return costOf(conditional, sightings) < costOf(plain, sightings) ? conditional : plain;
}

std::vector<Name> creditSilentCopiers(std::vector<Observation>& hands) {
    const auto copiers = findSilentCopiers(hands);
    std::vector<Name> ids;
    for (const auto& entry : copiers) {
        ids.push_back(entry.first);
    }
    for (size_t i = 0; i < hands.size() && !copiers.empty(); ++i) {
        creditCopiers(copiers, hands[i]);
    }
    return ids;
}

} // namespace cascade
