#pragma once

#include "model/features/explain/absences.h"

namespace cascade {

/// Why one event did what it did.
struct Reason {
    /// "The twenty-one archetype adds its chips and its mult, and the Long Game scales that mult."
    std::string rule;
    /// A line for each sum: "4 × 1.3, the Long Game factor for 1 hit, = 5.2", "chips 71 + 40 = 111".
    std::vector<std::string> arithmetic;
};

Reason reasonFor(const ScoredHand& hand, const Absences& absences, size_t index);

enum class Total : uint8_t { Chips, Mult };

/// One event's part in a running total.
struct TotalPart {
    size_t event = 0;
    /// "+50", "×1.25", "capped at 30"
    std::string change;
};

/// The events up to and including `index` that made this total, in order.
std::vector<TotalPart> partsOf(Total total, const Events& events, size_t index);

} // namespace cascade
