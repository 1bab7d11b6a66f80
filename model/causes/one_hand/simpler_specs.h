#pragma once

#include "model/scoring/hand_spec.h"

#include <functional>

namespace cascade {

/// What may go beside effects. Only the game knows which archetype fewer cards make, and what run state it
/// can do without.
struct Dispensable {
    bool cards = true;
    bool runState = false;
};

/// Takes parts away for as long as `stillShows` holds. The result is a hand that blackjack could deal, if any
/// step finds one, and no single removal makes it smaller.
HandSpec shrinkSpec(HandSpec spec, const std::function<bool(const HandSpec&)>& stillShows,
                    Dispensable dispensable = {});

} // namespace cascade
