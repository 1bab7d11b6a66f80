#pragma once

#include "model/scoring/contribution.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// A hand as one of its effects sees it.
struct Viewpoint {
    const HandSpec* spec = nullptr;
    /// Where it stands, and whose run state is its own. A copy can tell the two apart.
    Seat seat;
    Seat owner;
    /// The card that it is firing for, or that it is stuck on.
    int32_t card = noCard;

    Viewpoint(const HandSpec& hand, Seat at)
        : spec(&hand), seat(at), owner(at), card(at.place == Place::Sticker ? at.slot : noCard) {}

    Viewpoint forCard(int32_t position) const {
        Viewpoint view = *this;
        view.card = position;
        return view;
    }
    /// Null if the seat is empty.
    const Effect* effect() const { return effectAt(*spec, owner); }
    /// The arcanum this many slots to the right; null if there is none.
    const Effect* neighbour(int32_t offset) const {
        const int32_t slot = seat.slot + offset;
        return seat.place == Place::Arcanum && slot >= 0
                   ? effectAt(*spec, Place::Arcanum, static_cast<size_t>(slot))
                   : nullptr;
    }
};

} // namespace cascade
