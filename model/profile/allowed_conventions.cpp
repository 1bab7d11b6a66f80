#include "model/profile/allowed_conventions.h"

#include "model/scoring/steps.h"

#include <bit>

namespace cascade {

AllowedConventions AllowedConventions::opening(OpenConventions open, const Conventions& likeliest) {
    AllowedConventions allowed{likeliest};
    for (size_t i = 0; i < conventionCount; ++i) {
        if (const ConventionField& field = conventionFields()[i]; open[i] && field.name != "rounding") {
            allowed.others[i] = static_cast<uint8_t>((1U << field.values.size()) - 1);
        }
    }
    return allowed;
}

bool AllowedConventions::allows(size_t convention, size_t value) const {
    return (others[convention] >> value & 1U) != 0 || conventionFields()[convention].get(likeliest) == value;
}

OpenConventions AllowedConventions::open() const {
    OpenConventions open;
    for (size_t i = 0; i < conventionCount; ++i) {
        open[i] = others[i] != 0;
    }
    return open;
}

void AllowedConventions::allowOnly(size_t convention, unsigned values) {
    conventionFields()[convention].set(likeliest, static_cast<size_t>(std::countr_zero(values)));
    others[convention] = static_cast<uint8_t>(std::has_single_bit(values) ? 0 : values);
}

AllowedConventions AllowedConventions::with(size_t convention, size_t value) const {
    AllowedConventions narrowed = *this;
    narrowed.allowOnly(convention, 1U << value);
    return narrowed;
}

OpenConventions conventionsAtStake(const HandSpec& spec) {
    static const auto ofNoScore = conventionsNamed({"startMult", "nonScoring"});
    static const auto ofAnyScore = conventionsNamed({"startMult", "rounding"});
    static const auto ofStickers = conventionsNamed({"cardOrder", "stickerXMult", "silentStickers"});
    static const auto ofHits = conventionsNamed({"longGameBeat", "longGameSum"});
    static const auto ofABust = conventionsNamed({"hesitation"});
    static const auto ofFactors =
        conventionsNamed({"engineCountsHouseRule", "engineBeat", "engineSkipsIdle"});
    if (!scores(spec)) {
        return ofNoScore;
    }
    const auto when = [](bool holds, OpenConventions some) { return holds ? some : OpenConventions(); };
    const bool stickered =
        std::ranges::any_of(spec.cards, [](const Card& card) { return card.sticker.has_value(); });
    return ofAnyScore | when(stickered, ofStickers) | when(spec.hitCount > 0, ofHits) |
           when(spec.outcome == Outcome::Bust, ofABust) |
           when(stickered || !spec.arcana.empty() || !spec.houseRules.empty(), ofFactors);
}

OpenConventions lastBitConventions() {
    static const auto named = conventionsNamed({"longGameSum"});
    return named;
}

} // namespace cascade
