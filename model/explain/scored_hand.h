#pragma once

#include "model/scoring/conventions.h"
#include "model/scoring/event.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// A bound spec and the events that our resolver gave for it.
struct ScoredHand {
    const HandSpec& spec;
    const Conventions& conventions;
    const Events& events;

    std::optional<size_t> find(EventType type) const {
        const auto found =
            std::find_if(events.begin(), events.end(), [&](const Event& e) { return e.type == type; });
        return found != events.end() ? std::optional(static_cast<size_t>(found - events.begin()))
                                     : std::nullopt;
    }
    bool halved() const { return spec.outcome == Outcome::Bust && scores(); }
    /// Whether the cascade ran. A hand that does not score has at most its FinalScore.
    bool scores() const { return events.size() > 1; }
    /// The running totals that event `index` started from.
    Event before(size_t index) const {
        return index > 0 ? events[index - 1] : Event{.mult = static_cast<double>(conventions.startMult)};
    }
};

} // namespace cascade
