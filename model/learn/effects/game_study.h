#pragma once

#include "model/learn/effects/learning_terms.h"

namespace cascade {

/// One pass over a fixed set of hands: amounts, then copies, then retriggers, then the verdicts.
/// A rule in `previous` that still has no exception is not searched for again.
LearnedRules studyGame(std::vector<Observation> hands, const LearningTerms& terms,
                       const LearnedRules& previous);

/// Only the `draft`s, by `sketchRule`.
LearnedRules sketchGame(std::vector<Observation> hands, const LearningTerms& terms,
                        const LearnedRules& previous);

} // namespace cascade
