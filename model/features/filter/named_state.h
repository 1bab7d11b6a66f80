#pragma once

#include "model/scoring/hand_spec.h"

namespace cascade {

/// The run state that a person means by a dotted name, in any letter case: `gold` and `counters.streak` on
/// the spec, `chariot.counter` on the entry of each effect with that id, and `chariot.mult` for an amount
/// that the spec gives it. A list stands for its items.
std::vector<StateValue> stateNamed(std::string_view name, const HandSpec& spec);

} // namespace cascade
