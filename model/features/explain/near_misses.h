#pragma once

#include "model/features/explain/scored_hand.h"

namespace cascade {

/// Something that did not fire and how close it came, or that fired and took points away.
struct NearMiss {
    enum class Kind : uint8_t { Outcome, LongGame, EngineMoment, MercyCap, Hesitation, SilentEffect };
    Kind kind = Kind::Outcome;
    /// "No engine moment: 96 chips, 4 short."
    std::string text;
    /// The event to go to for it, if there is one.
    std::optional<size_t> event;
};

constexpr std::string_view nameOf(NearMiss::Kind kind) {
    constexpr std::array names{"outcome",  "longGame",   "engineMoment",
                               "mercyCap", "hesitation", "silentEffect"};
    return names[static_cast<size_t>(kind)];
}

std::vector<NearMiss> nearMissesOf(const ScoredHand& hand);

} // namespace cascade
