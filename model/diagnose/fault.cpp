#include "model/diagnose/fault.h"

namespace cascade {

std::optional<Events> resolveUnder(const Hypothesis& faults, const HandSpec& spec,
                                   const Conventions& conventions) {
    BentHand hand;
    hand.reset(spec, conventions);
    for (const FaultPtr& fault : faults) {
        if (fault->bend) {
            fault->bend(hand);
        }
    }
    Events events;
    return hand.resolveInto(events) ? std::optional(std::move(events)) : std::nullopt;
}

} // namespace cascade
