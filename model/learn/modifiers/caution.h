#pragma once

#include "model/learn/modifiers/modifier_study.h"

/// An effect that has spoilt no rule may still be a modifier, if it never had the chance to show it. A charm
/// that silences its right neighbour looks plain for as long as it is the last in the tray. So each charm and
/// house rule is taken to alter what it was never seen to leave alone.
namespace cascade {

/// Adds those clauses to `study.modifiers`.
void doubtWhatWasNotSeen(RuledHands& hands, StudyResult& study);

} // namespace cascade
