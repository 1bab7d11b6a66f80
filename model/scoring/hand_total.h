#pragma once

#include "model/scoring/card.h"

#include <span>

namespace cascade {

/// A blackjack hand's worth, with one Ace as 11 where that does not bust it.
class HandTotal {
public:
    HandTotal() = default;
    explicit HandTotal(std::span<const Card> cards) {
        for (const Card& card : cards) {
            add(card.rank);
        }
    }

    void add(Rank rank) {
        hard_ += hardPips(rank);
        hasAce_ |= rank == Rank::Ace;
        ++cards_;
    }
    int hard() const { return hard_; }
    bool soft() const { return hasAce_ && hard_ <= 11; }
    int value() const { return soft() ? hard_ + 10 : hard_; }
    bool bust() const { return hard_ > 21; }
    bool natural() const { return cards_ == 2 && value() == 21; }

private:
    int hard_ = 0;
    int cards_ = 0;
    bool hasAce_ = false;
};

} // namespace cascade
