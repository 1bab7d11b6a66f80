#pragma once

#include "model/hand/hand.h"

namespace cascade {

/// Something that a hand has, by which the hands of a bug may stand out from the healthy ones.
struct HandTrait {
    /// Those before `Effect` are about how the hand was played, whatever its spec.
    enum class Kind : uint8_t {
        Skip,
        SlowMode,
        Platform,
        Build,
        Effect,
        Suit,
        Rank,
        Hits,
        Outcome,
        SoftTotal
    };

    Kind kind = Kind::Skip;
    /// A place, suit, rank, count or outcome.
    int32_t item = 0;
    Name name;

    /// "after a skip", "on android", "with a heart". Not yet `printable`.
    std::string words() const;
    bool operator==(const HandTrait&) const = default;
};

using HandTraits = std::vector<HandTrait>;

HandTraits traitsOf(const Hand& hand);

/// Whether the hand has all those of `traits` that are about its spec.
bool hasSpecTraits(const Hand& hand, const HandTraits& traits);

/// Leaves in `traits` those that `others` has too.
void keepShared(HandTraits& traits, const HandTraits& others);

/// Of `shared`, which `hands` hands all have, those that too few of `others` have for that to be luck.
/// The rarest comes first.
HandTraits tellingTraits(const HandTraits& shared, uint64_t hands,
                         const std::vector<const HandTraits*>& others);

} // namespace cascade
