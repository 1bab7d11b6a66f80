#pragma once

#include "model/learn/effects/learning_terms.h"

namespace cascade {

struct LearnedGame {
    /// For every effect in the hands.
    LearnedRules effects;
    /// No sticker that adds nothing has an event, and some would have had. The rules count on that
    /// convention.
    bool skipsSilentStickers = false;
    /// How many made-up hands the resolver scored.
    size_t experiments = 0;

    /// Marks the ruleset as learned.
    void writeInto(Ruleset& rules) const;
};

/// The specs need not be bound.
LearnedGame learnGame(std::vector<Observation> hands, const LearningTerms& terms = {});

} // namespace cascade
