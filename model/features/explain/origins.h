#pragma once

#include "model/features/explain/absences.h"

namespace cascade {

/// Sentences on what set a sound event off: its card, a retrigger, a copy, and the rule behind it. Each
/// starts with a space. It says only what a rule, the event itself or an experiment on the game's resolver
/// tells.
std::string originOf(const ScoredHand& hand, const Absences& absences, size_t index);

} // namespace cascade
