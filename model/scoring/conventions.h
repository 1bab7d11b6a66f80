#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace cascade {

enum class CardOrder : uint8_t { ByStep, ByCard };
enum class LongGameBeat : uint8_t { Trace, Applies };
enum class StickerXMult : uint8_t { AfterArcana, BeforeArcana };
enum class SilentStickers : uint8_t { Emit, Skip };
enum class NonScoring : uint8_t { FinalScore, NoEvents };
enum class Rounding : uint8_t { Nearest, Floor };
enum class Hesitation : uint8_t { RoundThenHalveUp, RoundThenHalveDown, HalveThenRound };

/// How we read what the game's documentation leaves open. See docs/rules.md.
struct Conventions {
    uint8_t startMult = 0;
    CardOrder cardOrder = CardOrder::ByStep;
    LongGameBeat longGameBeat = LongGameBeat::Trace;
    StickerXMult stickerXMult = StickerXMult::AfterArcana;
    SilentStickers silentStickers = SilentStickers::Emit;
    NonScoring nonScoring = NonScoring::FinalScore;
    Rounding rounding = Rounding::Nearest;
    Hesitation hesitation = Hesitation::RoundThenHalveUp;
    bool engineCountsHouseRule = false;

    bool operator==(const Conventions&) const = default;
};

/// One member of Conventions, for code that reads, writes or searches them all alike.
struct ConventionField {
    std::string_view name;
    /// Spellings by value; the default comes first.
    std::span<const std::string_view> values;
    size_t (*get)(const Conventions&);
    void (*set)(Conventions&, size_t);
};

constexpr size_t conventionCount = 9;
std::span<const ConventionField, conventionCount> conventionFields();

} // namespace cascade
