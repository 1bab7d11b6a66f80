#pragma once

#include "model/scoring/contribution.h"

namespace cascade {

/// Where a retriggered card scores again: straight away, or once all the cards have scored.
enum class RepeatOrder : uint8_t { AtOnce, AfterByCard, AfterByArcanum };
inline constexpr std::array<std::string_view, 3> repeatOrderNames{"atOnce", "afterByCard", "afterByArcanum"};

/// How a rule's retriggers play out.
struct Repeating {
    RepeatOrder order = RepeatOrder::AtOnce;
    bool sticker = true;
    bool stickerXMult = true;

    bool operator==(const Repeating&) const = default;
};

/// One time that a card scores.
struct Trigger {
    int32_t card = 0;
    bool isRepeat = false;
    /// The effect that retriggered it, and how.
    Name via;
    Repeating how;
};
using Triggers = std::vector<Trigger>;

struct Modifying;

/// A modifier's clause that holds in a hand.
struct Modification {
    Seat by;
    const Modifying* how = nullptr;
    /// Else the modifier is itself altered, so what it would touch is taken on trust.
    bool sure = true;
    CardMask cards;
};

/// What a rule may need to know of the other effects in its hand.
struct Play {
    std::vector<Modification> modifications;
    Triggers triggers;
    bool triggersKnown = true;
    /// The cascade, for its running totals.
    Events events;
    bool totalsKnown = false;
    /// Set by a rule that reads them.
    static inline thread_local bool totalsRead = false;
};

} // namespace cascade
