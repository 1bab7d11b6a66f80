#pragma once

#include "model/scoring/hand_spec.h"
#include "model/scoring/hand_total.h"

namespace cascade {

/// When the player hits. There is no doubling, splitting or surrender. `Basic` follows the usual chart,
/// `Dealer` hits below 17, `Bold` below 19, `Cautious` only where it cannot bust, and `Stand` never.
enum class Policy : uint8_t { Basic, Dealer, Cautious, Bold, Stand };
inline constexpr std::array<std::string_view, 5> policyNames{"basic", "dealer", "cautious", "bold", "stand"};
constexpr std::string_view nameOf(Policy policy) { return policyNames[static_cast<size_t>(policy)]; }

bool playerHits(Policy policy, HandTotal player, Rank dealerShows);
bool dealerHits(HandTotal dealer, bool hitsSoft17);
/// For the player, once both have finished.
Outcome outcomeOf(HandTotal player, HandTotal dealer);

} // namespace cascade
