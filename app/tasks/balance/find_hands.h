#pragma once

#include "app/tasks/balance/take_census.h"
#include "model/features/balance/hand_groups.h"

namespace cascade {

/// The hands of a group, each measured as by `measureRun`.
std::vector<Origin> findHands(Pass pass, std::optional<TrackId> track, const HandGroup& group);

/// The hands that `takeCensus` counted so for this effect. `rules` are the ones that it found.
std::vector<Origin> findHands(const Pass& pass, const RulesetPtr& rules, const EffectId& effect,
                              Conduct conduct);

} // namespace cascade
