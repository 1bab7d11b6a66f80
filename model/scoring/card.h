#pragma once

#include "model/scoring/effect.h"

#include <algorithm>
#include <optional>

namespace cascade {

enum class Rank : uint8_t { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King };
enum class Suit : uint8_t { Spades, Hearts, Diamonds, Clubs };
constexpr size_t rankCount = 13;
constexpr size_t suitCount = 4;

inline constexpr EnumSet<Rank> faceRanks{Rank::Jack, Rank::Queen, Rank::King};

constexpr int hardPips(Rank rank) { return std::min(static_cast<int>(rank) + 1, 10); }

struct Card {
    Rank rank = Rank::Ace;
    Suit suit = Suit::Spades;
    /// Written as "KS" rather than as an object.
    bool bare = false;
    /// See HandSpec::state.
    uint16_t state = 0;
    std::optional<Effect> sticker;
    /// What it counts where an effect has changed that. Never stored: see model/reference/bends.h.
    std::optional<int32_t> bentPips;

    bool operator==(const Card&) const = default;
};

/// "A", "10", "K"
std::string_view nameOf(Rank rank);
/// "S", "H", "D", "C"
std::string_view nameOf(Suit suit);
/// "KS", "10H"
Name nameOf(const Card& card);
/// "Ace", "10", "King"
std::string_view spokenName(Rank rank);
/// "Ace of spades"
std::string spokenName(const Card& card);

/// These take any letter case, "T" for ten, and suits as letters, words or symbols.
std::optional<Rank> parseRank(std::string_view text);
std::optional<Suit> parseSuit(std::string_view text);
std::optional<Card> parseCard(std::string_view text);

} // namespace cascade
