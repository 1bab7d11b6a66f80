#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/features/balance/effect_census.h"

namespace cascade {

/// The hands that one ruleset judges.
struct RunCensus {
    EffectCensus census;
    /// Null if their amounts are the game's own.
    RulesetPtr rules;
    /// Hands that other rules judge.
    uint64_t leftOut = 0;
    std::optional<Problem> firstError;
    uint64_t errors = 0;
};

/// Of the ruleset that judges the most hands. Without hands, that is the given one, if any.
RunCensus takeCensus(Pass pass);

/// The hand has no error. A replay has a copy of its ruleset in each chunk, so it goes by the text.
bool isJudgedBy(const Evaluation& evaluation, const RulesetPtr& rules);

} // namespace cascade
