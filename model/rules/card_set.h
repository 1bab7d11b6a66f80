#pragma once

#include "model/rules/state_path.h"

namespace cascade {

/// `Dealt` are the first two and `Drawn` the rest; `Kept` is all but a bust card. `This` is the card that a
/// rule is firing for, or that its sticker is on.
enum class CardPosition : uint8_t { Any, First, Second, Third, Last, Ends, Dealt, Drawn, Kept, This };
inline constexpr std::array<std::string_view, 10> cardPositionNames{
    "any", "first", "second", "third", "last", "ends", "dealt", "drawn", "kept", "this"};

/// Highest and lowest go by pips, and the first wins a tie.
enum class CardPick : uint8_t { All, First, Last, Highest, Lowest };
inline constexpr std::array<std::string_view, 5> cardPickNames{"all", "first", "last", "highest", "lowest"};

/// What `suitOf` and `rankOf` may name in place of run state: cards of the hand itself.
inline constexpr std::array<std::string_view, 4> handCardNames{"$first", "$last", "$previous", "$another"};

/// The cards that pass every test given. The default is the whole hand.
struct CardSet {
    /// Empty allows any.
    EnumSet<Rank> ranks;
    EnumSet<Suit> suits;
    CardPosition position = CardPosition::Any;
    std::optional<bool> stickered;
    Name sticker;
    /// Paths to a suit, a rank, a card or a list of them, which it must share.
    Name suitOf;
    Name rankOf;
    /// Takes the cards that fail the tests above.
    bool others = false;
    /// Then keeps one of them.
    CardPick only = CardPick::All;
    /// A path to a card or a list of cards, to look at in place of the hand.
    Name from;

    bool operator==(const CardSet&) const = default;
};

struct ChosenCard {
    int32_t position = 0;
    CardFace face;
};

/// Replaces `into` with the cards of the set, in order. Returns how many there were to choose from.
size_t chooseCards(const CardSet& set, const Viewpoint& view, std::vector<ChosenCard>& into);

/// Ranks from `first` to `last`, both included.
constexpr EnumSet<Rank> ranksFrom(Rank first, Rank last) {
    return EnumSet<Rank>::fromBits((2U << static_cast<unsigned>(last)) -
                                   (1U << static_cast<unsigned>(first)));
}

template <class Enum> std::vector<Enum> membersOf(EnumSet<Enum> set) {
    std::vector<Enum> members;
    for (unsigned value = 0; set.bits() >> value != 0; ++value) {
        if (set.has(static_cast<Enum>(value))) {
            members.push_back(static_cast<Enum>(value));
        }
    }
    return members;
}

} // namespace cascade
