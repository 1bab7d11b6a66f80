#include "model/learn/effects/copy_search.h"

#include "model/learn/effects/condition_search.h"
#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_size.h"

namespace cascade {
namespace {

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
    FeatureGrid grid(std::move(views), Breadth::Wide);
    const Condition when = findCondition(grid, rows[0], rows[1], Aim::Decide).condition;
    for (Clause& clause : rule.clauses) {
        clause.when = both(when, clause.when);
    }
    return rule;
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
    return *std::ranges::max_element(same) * 5 > fired * 3;
}

std::optional<Rule> searchCopy(Sightings sightings) {
    if (sightings.empty() || sightings[0].seat.place != Place::Arcanum) {
        return std::nullopt;
    }
    const auto confirmations = [&](const Rule& rule) {
        std::vector<Contribution> firings;
        return static_cast<double>(std::ranges::count_if(sightings, [&](const Sighting& own) {
            firings.clear();
            return !own.fired.empty() &&
                   addFirings(rule, own.hand->spec, own.seat, own.hand->play, firings) &&
                   sameFirings(firings, own.fired);
        }));
    };
    const auto renamed = std::ranges::count_if(sightings, [](const Sighting& own) {
        return !own.fired.empty() && own.fired[0].source != own.view().effect()->id;
    });
    const auto fired =
        std::ranges::count_if(sightings, [](const Sighting& own) { return !own.fired.empty(); });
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

} // namespace cascade
