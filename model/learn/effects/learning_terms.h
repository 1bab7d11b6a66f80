#pragma once

#include "model/learn/effects/learn_rule.h"

#include <functional>
#include <set>

namespace cascade {

using EffectId = std::pair<Place, Name>;
using LearnedRules = std::map<EffectId, LearnedRule>;

/// The game's resolver: what fires in those of the specs that it scores, with the archetype that it chose.
using AskResolver = std::function<std::vector<Observation>(std::vector<HandSpec>)>;

/// Calls `work` once for each number below `count`, on any threads. It may leave some out, to cancel.
using SideBySide = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

inline void inTurn(size_t count, const std::function<void(size_t)>& work) {
    for (size_t i = 0; i < count; ++i) {
        work(i);
    }
}

struct LearningTerms {
    /// If given, hands are made up and put to it, to tell rival rules apart and to see rare effects more.
    AskResolver ask;
    SideBySide sideBySide = inTurn;
    /// The effects to ask about; empty for all.
    std::set<EffectId> about;
};

} // namespace cascade
