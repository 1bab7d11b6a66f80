#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// Where the game's resolver has bent a number and the profile does not say why, asks it for the same hand
/// without each charm and house rule in turn. The bend is the doing of one whose absence changes it, unless
/// that is true of all of them. Sets `gameBends`.
void askAboutBends(std::span<Evaluation> hands, const CheckSettings& settings);

} // namespace cascade
