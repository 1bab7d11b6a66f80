#pragma once

#include "model/rules/play.h"
#include "model/scoring/contribution.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

struct Meta;

/// What a law sees of a step beside its earlier hand. See model/laws/law.h.
struct Sequel {
    /// The later hand, and where the effect is in it.
    const HandSpec* spec = nullptr;
    Seat seat;
    /// Of the earlier hand, and of the later.
    std::array<const Meta*, 2> metas{};
    /// Of the earlier hand; NaN if none was recorded.
    double score = 0;
};

/// A hand as one of its effects sees it.
struct Viewpoint {
    const HandSpec* spec = nullptr;
    /// Where it stands, and whose run state is its own. A copy can tell the two apart.
    Seat seat;
    Seat owner;
    /// The card that it is firing for, or that it is stuck on.
    int32_t card = noCard;

    /// Null where it is not known. Then no modifier is at work, and there are no totals so far.
    const Play* play = nullptr;
    /// Whose turn it is, even in a copy, and whether that is the turn for its ×mult.
    Seat turn;
    bool multiplying = false;
    /// Null unless a law is asking.
    const Sequel* sequel = nullptr;

    Viewpoint(const HandSpec& hand, Seat at, const Play* around = nullptr)
        : spec(&hand), seat(at), owner(at), card(at.place == Place::Sticker ? at.slot : noCard), play(around),
          turn(at) {}

    /// Whether a modifier makes this card count, for this effect, as of these ranks, or of one of these
    /// suits.
    bool countsAs(int32_t position, EnumSet<Rank> ranks, EnumSet<Suit> suits) const;
    int timesCounted(int32_t position) const;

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
