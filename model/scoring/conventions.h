#pragma once

#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <span>
#include <string_view>

namespace cascade {

enum class CardOrder : uint8_t { ByStep, ByCard };
enum class LongGameBeat : uint8_t { Trace, Applies };
enum class StickerXMult : uint8_t { AfterArcana, BeforeArcana };
enum class SilentStickers : uint8_t { Emit, Skip };
enum class NonScoring : uint8_t { FinalScore, NoEvents, StartMult };
enum class Rounding : uint8_t { Nearest, Floor };
enum class Hesitation : uint8_t { RoundThenHalveUp, RoundThenHalveDown, HalveThenRound };

/// Equal on paper, and a last bit apart in doubles, which can tip a score that ends in a half.
enum class LongGameSum : uint8_t { Increase, Difference, Replaces };
enum class EngineBeat : uint8_t { First, FirstInPassB, FirstByItsChips };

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
    EngineBeat engineBeat = EngineBeat::First;
    bool engineSkipsIdle = false;
    LongGameSum longGameSum = LongGameSum::Increase;

    auto operator<=>(const Conventions&) const = default;
};

/// One member of Conventions, for code that reads, writes or searches them all alike.
struct ConventionField {
    std::string_view name;
    /// Spellings by value; the default comes first.
    std::span<const std::string_view> values;
    /// What each value says of a game, as a clause.
    std::span<const std::string_view> clauses;
    size_t (*get)(const Conventions&);
    void (*set)(Conventions&, size_t);
};

constexpr size_t conventionCount = 12;
std::span<const ConventionField, conventionCount> conventionFields();

/// Positions in `conventionFields`.
using OpenConventions = std::bitset<conventionCount>;

/// Each of these must be the name of a convention.
size_t conventionNamed(std::string_view name);
OpenConventions conventionsNamed(std::initializer_list<std::string_view> names);

} // namespace cascade
