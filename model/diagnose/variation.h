#pragma once

#include "model/scoring/card.h"
#include "model/scoring/event.h"
#include "model/scoring/steps.h"

namespace cascade {

/// The stages of the cascade that change a total, in their right order.
enum class Stage : uint8_t {
    Pips,
    Stickers,
    Archetype,
    HouseRules,
    ArcanaAdd,
    ArcanaTimes,
    StickersTimes,
    MercyCap,
    /// Only a position: "before Final" is the very end.
    Final,
};
inline constexpr std::array allSteps{Stage::Pips,          Stage::Stickers,  Stage::Archetype,
                                     Stage::HouseRules,    Stage::ArcanaAdd, Stage::ArcanaTimes,
                                     Stage::StickersTimes, Stage::MercyCap,  Stage::Final};

/// What the Long Game factor scales.
enum class LongGameScope : uint8_t {
    ArchetypeMult,
    Nothing,
    ArchetypeMultTwice,
    ArchetypeChipsToo,
    MultSoFar,
    ArcanaMultToo,
    StickerMultToo,
    /// As MultSoFar, but within the archetype's event.
    MultSoFarWithArchetype,
    /// Rightly, and then once more on its own beat: the archetype's mult, or all of it.
    ArchetypeMultAgain,
    MultSoFarAgain,
};
enum class SoftenerUse : uint8_t { AsGiven, AlwaysOn, AlwaysOff };
enum class BustCard : uint8_t { Last, First, Any };
enum class EngineTag : uint8_t { First, Last, Every, Never };
enum class EngineChips : uint8_t { AfterArcana, BeforeArcana, AtTheBeat };
enum class OddRounding : uint8_t { None, Ceiling, HalfToEven, HalfDown };

/// One effect, by id, that does not fire once in its place.
struct EffectChange {
    Place place = Place::Arcanum;
    Name id;
    /// How often each of its events fires.
    int times = 1;
    /// Fires whole ahead of this step instead.
    std::optional<Stage> before;

    bool operator==(const EffectChange&) const = default;
};

struct StepMove {
    Stage step = Stage::Pips;
    Stage before = Stage::Final;

    bool operator==(const StepMove&) const = default;
};

/// The ways the resolver can be bent, for fault hypotheses and mutation testing.
/// The defaults are the rules. Numbers that a spec carries are bent by editing the spec.
struct Variation {
    std::array<int64_t, rankCount> pips{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};

    double longGameStep = 0.3;
    int32_t longGameClamp = 3;
    int32_t longGameMinHits = 1;
    /// Added to the hit count, as when the dealt cards are counted as hits.
    int32_t hitOffset = 0;
    LongGameScope longGameScope = LongGameScope::ArchetypeMult;
    /// Its beat comes ahead of this step instead.
    std::optional<Stage> longGameBefore;

    EnumSet<Stage> skipped;
    /// Each item of the step fires twice in a row.
    EnumSet<Stage> doubled;
    /// The whole step runs twice.
    EnumSet<Stage> repeated;
    EnumSet<Stage> reversed;
    std::optional<StepMove> move;
    /// Each arcanum multiplies straight after it adds.
    bool mergedArcanaPasses = false;
    /// Each sticker multiplies straight after it adds.
    bool mergedStickerPasses = false;
    std::array<EffectChange, 2> effects{};

    /// These take effect, but leave no event.
    EnumSet<EventType> unreported;
    /// An arcanum that adds nothing still has its pass A event.
    bool idleArcanaReport = false;

    bool capInclusive = false;
    bool capClamps = true;
    bool capAfterEachFactor = false;
    bool engineStrict = false;
    int32_t engineCount = 2;
    bool engineCountsStickers = true;
    EngineTag engineTag = EngineTag::First;
    EngineChips engineChips = EngineChips::AfterArcana;
    /// Whether there is an engine moment, settled in advance.
    std::optional<bool> engineForced;

    EnumSet<Rank> faces = faceRanks;
    SoftenerUse softener = SoftenerUse::AsGiven;
    BustCard bustCard = BustCard::Last;
    /// How often Death's Hesitation halves the score.
    int32_t halvings = 1;

    OddRounding oddRounding = OddRounding::None;
    /// Rounds mult to this many decimals after every event.
    std::optional<int32_t> multDecimals;
    /// With multDecimals: cuts the rest off instead.
    bool multTruncates = false;
    bool float32 = false;
    /// With float32: chips × mult is narrowed too.
    bool float32Product = false;
    /// With float32: the events report the narrowed amounts too, not only the totals.
    bool float32Amounts = false;
    bool int32 = false;

    bool operator==(const Variation&) const = default;
};

constexpr double longGameFactor(int64_t hits, const Variation& rules) {
    const int64_t counted = std::min<int64_t>(hits, rules.longGameClamp);
    return hits < rules.longGameMinHits ? 1 : 1 + rules.longGameStep * static_cast<double>(counted);
}

tl::expected<void, HandError> resolve(const HandSpec& spec, const Conventions& conventions,
                                      const Variation& variation, Events& events);

} // namespace cascade
