#include "model/scoring/card.h"

#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

constexpr std::array<std::string_view, rankCount> rankLetters{"A", "2", "3",  "4", "5", "6", "7",
                                                              "8", "9", "10", "J", "Q", "K"};
constexpr std::array<std::string_view, suitCount> suitLetters{"S", "H", "D", "C"};
constexpr std::array<std::string_view, suitCount> spokenSuits{"spades", "hearts", "diamonds", "clubs"};
constexpr std::array<std::string_view, suitCount> suitSymbols{"♠", "♥", "♦", "♣"};

using LetterTable = std::array<uint8_t, 256>;

/// For each character, its position in `letters` counting from 1; else 0.
constexpr LetterTable tableOf(std::string_view letters) {
    LetterTable table{};
    for (size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<uint8_t>(letters.find(lowerAscii(static_cast<char>(i))) + 1);
    }
    return table;
}
constexpr LetterTable rankByLetter = tableOf("a23456789tjqk");
constexpr LetterTable suitByLetter = tableOf("shdc");

template <class Enum, const LetterTable& Table> std::optional<Enum> byLetter(char letter) {
    const uint8_t position = Table[static_cast<unsigned char>(letter)];
    return position > 0 ? std::optional(static_cast<Enum>(position - 1)) : std::nullopt;
}

} // namespace

std::string_view nameOf(Rank rank) { return rankLetters[static_cast<size_t>(rank)]; }

std::string_view nameOf(Suit suit) { return suitLetters[static_cast<size_t>(suit)]; }

Name nameOf(const Card& card) {
    static const auto names = [] {
        std::array<std::array<Name, suitCount>, rankCount> table;
        for (size_t rank = 0; rank < rankCount; ++rank) {
            for (size_t suit = 0; suit < suitCount; ++suit) {
                table[rank][suit] = Name(fmt::format("{}{}", rankLetters[rank], suitLetters[suit]));
            }
        }
        return table;
    }();
    return names[static_cast<size_t>(card.rank)][static_cast<size_t>(card.suit)];
}

std::string_view spokenName(Rank rank) {
    switch (rank) {
    case Rank::Ace: return "Ace";
    case Rank::Jack: return "Jack";
    case Rank::Queen: return "Queen";
    case Rank::King: return "King";
    default: return nameOf(rank);
    }
}

std::string spokenName(const Card& card) {
    return fmt::format("{} of {}", spokenName(card.rank), spokenSuits[static_cast<size_t>(card.suit)]);
}

std::optional<Rank> parseRank(std::string_view text) {
    if (text.size() != 1) {
        return text == "10" ? std::optional(Rank::Ten) : std::nullopt;
    }
    return byLetter<Rank, rankByLetter>(text[0]);
}

std::optional<Suit> parseSuit(std::string_view text) {
    if (text.size() == 1) {
        return byLetter<Suit, suitByLetter>(text[0]);
    }
    for (const auto* spellings : {&spokenSuits, &suitSymbols}) {
        if (const auto suit = findIgnoringCase<Suit>(*spellings, text)) {
            return suit;
        }
    }
    return std::nullopt;
}

std::optional<Card> parseCard(std::string_view text) {
    const size_t rankLength = text.starts_with("10") ? 2 : 1;
    if (text.size() <= rankLength) {
        return std::nullopt;
    }
    const auto rank = parseRank(text.substr(0, rankLength));
    const auto suit = parseSuit(text.substr(rankLength));
    if (!rank || !suit) {
        return std::nullopt;
    }
    return Card{.rank = *rank, .suit = *suit, .bare = true};
}

} // namespace cascade
