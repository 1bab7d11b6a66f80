#include "model/features/simulate/blackjack.h"

namespace cascade {
namespace {

bool basicStrategyHits(HandTotal player, Rank dealerShows) {
    const int shown = dealerShows == Rank::Ace ? 11 : hardPips(dealerShows);
    if (player.soft()) {
        return player.value() < (shown >= 9 ? 19 : 18);
    }
    const int standsOn = shown >= 7 ? 17 : (shown <= 3 ? 13 : 12);
    return player.value() < standsOn;
}

} // namespace

bool playerHits(Policy policy, HandTotal player, Rank dealerShows) {
    switch (policy) {
    case Policy::Basic: return basicStrategyHits(player, dealerShows);
    case Policy::Dealer: return player.value() < 17;
    case Policy::Cautious: return player.value() < (player.soft() ? 18 : 12);
    case Policy::Bold: return player.value() < 19;
    case Policy::Stand: break;
    }
    return false;
}

bool dealerHits(HandTotal dealer, bool hitsSoft17) {
    return dealer.value() < (hitsSoft17 && dealer.soft() ? 18 : 17);
}

Outcome outcomeOf(HandTotal player, HandTotal dealer) {
    if (player.bust()) {
        return Outcome::Bust;
    }
    const auto strength = [](HandTotal total) {
        return total.bust() ? 0 : total.value() + (total.natural() ? 1 : 0);
    };
    if (strength(player) == strength(dealer)) {
        return Outcome::Push;
    }
    return strength(player) > strength(dealer) ? Outcome::Win : Outcome::Loss;
}

} // namespace cascade
