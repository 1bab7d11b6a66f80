#pragma once

#include "model/features/simulate/random_stream.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// Makes up hands to put to a game's resolver, from ones that the game has dealt. They have nothing that the
/// game might choke on: no unknown id, and no number much larger than it has seen.
class HandVarier {
public:
    /// `donors` lend cards, charms and run state. There is at least one, and they outlive this.
    HandVarier(std::span<const HandSpec* const> donors, RandomStream random)
        : donors_(donors), random_(random) {}

    size_t below(size_t bound) { return random_.below(bound); }

    /// Changes one thing about an effect's hand. `seat` follows the effect. False if the result is no hand
    /// that scores, or has lost the effect.
    bool vary(HandSpec& spec, Seat& seat);
    /// `Near` keeps most of the cards and the run state, on which a rare bug may depend.
    enum class Distance : uint8_t { Near, Far };
    /// Changes much, for when one hand is all that there is. It may have lost any effect but `kept`, and it
    /// may not score, but blackjack could deal it.
    HandSpec variantOf(HandSpec spec, Name kept, Distance distance);

private:
    const HandSpec& anotherHand() { return *donors_[below(donors_.size())]; }
    Card anyCard();
    void varyCards(HandSpec& spec, Seat seat, size_t choice);
    void takeCardsOfAnother(HandSpec& spec);
    void dealAfresh(HandSpec& spec);
    void varyTray(HandSpec& spec, Seat& seat, bool moves);
    void varyCompany(HandSpec& spec, Name kept);
    void varyState(HandSpec& spec);

    std::span<const HandSpec* const> donors_;
    RandomStream random_;
};

} // namespace cascade
