#pragma once

#include "model/features/explain/absences.h"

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
    /// The reference's score with this sticker, house rule or arcanum taken out, or if any other part gave
    /// nothing. None if that is not known.
    std::optional<int64_t> scoreWithout;
    /// Its events; none for an effect that never fired.
    std::vector<size_t> events;
    /// In place of `scoreWithout`: the score if the effects on trust still fired as recorded.
    std::optional<int64_t> assumedWithout;
};

constexpr std::string_view nameOf(Share::Kind kind) {
    constexpr std::array names{"startMult", "card",    "sticker",  "archetype",  "longGame",
                               "houseRule", "arcanum", "mercyCap", "hesitation", "wholeHand"};
    return names[static_cast<size_t>(kind)];
}

struct Shares {
    /// In cascade order. Their points add up to the score exactly. A hand that does not score has
    /// none, unless a game's resolver was asked about its effects.
    std::vector<Share> parts;
    /// How they were worked out, for a caption.
    std::string method;
};

Shares sharesOf(const ScoredHand& hand, const Absences& absences, std::optional<int64_t> score);

} // namespace cascade
