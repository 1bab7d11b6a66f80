#include "model/causes/faults/fault.h"

#include "model/rules/resolver.h"

#include <cstdlib>

namespace cascade {
namespace {

void inflict(Together faults, BentHand& hand) {
    // Scoring by rules starts the contributions afresh, so it comes before any edit to them.
    for (const Fault* fault : faults) {
        if (fault != nullptr && fault->rule) {
            fault->rule->apply(hand);
        }
    }
    for (const Fault* fault : faults) {
        if (fault != nullptr && fault->kind->bend != nullptr) {
            fault->kind->bend(*fault, hand);
        }
    }
}

} // namespace

bool Fault::changesRule() const { return rule && !rule->key.empty(); }

double Fault::assumptions() const {
    // A step is more likely to slip by one place than by five.
    const bool moves = kind->key.find("{step}/{before}") != std::string_view::npos;
    const int distance = moves ? std::abs(static_cast<int>(before) - static_cast<int>(step)) : 0;
    return (changesRule() ? rule->assumptions : kind->assumptions) + 0.01 * distance + (onScreen ? 0.5 : 0);
}

void bend(BentHand& hand, const HandSpec& spec, const Contributions& contributions,
          const Conventions& conventions, Together faults) {
    hand.reset(spec, contributions, conventions);
    inflict(faults, hand);
    // Counters that do their own arithmetic are still given the game's amounts.
    const bool movesTotals =
        std::ranges::any_of(faults, [](const Fault* own) { return own != nullptr && !own->ofCounters(); });
    if (!movesTotals || !contributions.unknown.empty() || !readsTotals(spec)) {
        return;
    }
    Events bent;
    for (size_t round = 0;
         round < roundsToSettleTotals(spec) && hand.resolveInto(bent) && bent != hand.totals; ++round) {
        hand.reset(spec, contributions, conventions);
        hand.totals = bent;
        hand.rescore();
        inflict(faults, hand);
    }
}

std::optional<Events> resolveUnder(const Hypothesis& faults, const HandSpec& spec,
                                   const Contributions& contributions, const Conventions& conventions) {
    BentHand hand;
    bend(hand, spec, contributions, conventions, together(faults));
    Events events;
    return hand.resolveInto(events) ? std::optional(std::move(events)) : std::nullopt;
}

} // namespace cascade
