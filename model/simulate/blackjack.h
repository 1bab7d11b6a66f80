#pragma once

#include "model/scoring/hand_spec.h"

#include <span>

namespace cascade {

/// A blackjack hand's worth, with one Ace as 11 where that does not bust it.
class HandTotal {
public:
    HandTotal() = default;
    explicit HandTotal(std::span<const Card> cards);

    void add(Rank rank);
    bool soft() const { return hasAce_ && hard_ <= 11; }
    int value() const { return soft() ? hard_ + 10 : hard_; }
    bool bust() const { return hard_ > 21; }
    bool natural() const { return cards_ == 2 && value() == 21; }

private:
    int hard_ = 0;
    int cards_ = 0;
    bool hasAce_ = false;
};

/// When the player hits. There is no doubling, splitting or surrender.
enum class Policy : uint8_t { Basic, Dealer, Cautious, Bold, Stand };
inline constexpr std::array<std::string_view, 5> policyNames{"basic", "dealer", "cautious", "bold", "stand"};
constexpr std::string_view nameOf(Policy policy) { return policyNames[static_cast<size_t>(policy)]; }

bool playerHits(Policy policy, HandTotal player, Rank dealerShows);
bool dealerHits(HandTotal dealer, bool hitsSoft17);
/// For the player, once both have finished.
Outcome outcomeOf(HandTotal player, HandTotal dealer);

} // namespace cascade
