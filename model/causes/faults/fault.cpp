#include "model/causes/faults/fault.h"

#include <cstdlib>

namespace cascade {

bool Fault::changesRule() const { return rule && !rule->key.empty(); }

double Fault::assumptions() const {
    // A step is more likely to slip by one place than by five.
    const bool moves = kind->key.find("{step}/{before}") != std::string_view::npos;
    const int distance = moves ? std::abs(static_cast<int>(before) - static_cast<int>(step)) : 0;
    return (changesRule() ? rule->assumptions : kind->assumptions) + 0.01 * distance + (onScreen ? 0.5 : 0);
}

void bend(BentHand& hand, Together faults) {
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

std::optional<Events> resolveUnder(const Hypothesis& faults, const HandSpec& spec,
                                   const Contributions& contributions, const Conventions& conventions) {
    BentHand hand;
    hand.reset(spec, contributions, conventions);
    bend(hand, together(faults));
    Events events;
    return hand.resolveInto(events) ? std::optional(std::move(events)) : std::nullopt;
}

} // namespace cascade
