#pragma once

#include "model/features/explain/scored_hand.h"

namespace cascade {

/// An event that one charm brings about through another charm, or through a card.
struct Borrowing {
    enum class Kind : uint8_t { Copy, Retrigger };
    Kind kind = Kind::Copy;
    /// The charm that copies, or retriggers.
    Name by;
    /// For a copy, the charm whose rule it uses.
    Name model;
};

/// Games credit a copy to either charm, so this tells from the rules which is which. None if the event names
/// no second charm.
std::optional<Borrowing> borrowingAt(const ScoredHand& hand, size_t index);

/// Null if no rule says what fires there, or if it is no more than its numbers.
const Rule* codedRuleAt(const ScoredHand& hand, std::optional<Seat> seat);

} // namespace cascade
