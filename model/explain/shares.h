#pragma once

#include "model/explain/scored_hand.h"

namespace cascade {

/// What one part of the hand was worth.
struct Share {
    enum class Kind : uint8_t {
        StartMult,
        Card,
        Sticker,
        Archetype,
        LongGame,
        HouseRule,
        Arcanum,
        MercyCap,
        Hesitation,
        WholeHand
    };
    Kind kind = Kind::Card;
    /// The card's, house rule's or arcanum's position.
    size_t slot = 0;
    /// "5S", "poly on 5S", "tower", "mercy cap"
    std::string label;
    /// Negative for what cost points.
    int64_t points = 0;
    /// The score if this alone gave nothing. None if that hand cannot be scored.
    std::optional<int64_t> scoreWithout;
    /// Its events; none for an effect that never fired.
    std::vector<size_t> events;
};

constexpr std::string_view nameOf(Share::Kind kind) {
    constexpr std::array names{"startMult", "card",    "sticker",  "archetype",  "longGame",
                               "houseRule", "arcanum", "mercyCap", "hesitation", "wholeHand"};
    return names[static_cast<size_t>(kind)];
}

struct Shares {
    /// In cascade order. Their points add up to the score exactly. Empty for a hand that does not score.
    std::vector<Share> parts;
    /// How they were worked out, for a caption.
    std::string method;
};

Shares sharesOf(const ScoredHand& hand);

} // namespace cascade
