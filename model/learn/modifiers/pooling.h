#pragma once

#include "model/learn/modifiers/ruled_hands.h"

/// Finds modifiers by pooling the exceptions of all rules, and asking what those hands share.
///
/// A suspect is any effect, flag or build. For each rule we count the bits that are saved by marking its
/// exceptions apart in the hands with the suspect and without. One spoilt rule proves little: the charm may
/// simply read the suspect, or its rule may be wrong in just the runs that held it. So the largest saving is
/// left out, unless the suspect never fires, and so must be there to do something else. The suspect that
/// saves most is taken, its hands are set aside, and so on until none beats luck. A build is taken like any
/// other, but is no modifier.
namespace cascade {

/// The strongest first, and with no clauses.
std::vector<Modifier> findSuspects(const RuledHands& hands, std::span<const Trying> tryings);

} // namespace cascade
