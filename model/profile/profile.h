#pragma once

#include "model/profile/allowed_conventions.h"
#include "model/profile/bender.h"
#include "model/rules/ruleset.h"

namespace cascade {

struct FollowedRuns;

/// What a whole input says about the game that recorded it, beyond what the ruleset does. A `Survey` settles
/// it before any hand is judged, and nothing changes it after. Without one, each hand stands for its game
/// alone.
struct Profile {
    /// Hands under rulesets that state the same conventions, and leave the same ones open, are of one game.
    using Stated = std::pair<Conventions, unsigned long>;
    static Stated statedBy(const Ruleset& rules) { return {rules.conventions, rules.open.to_ulong()}; }
    /// A game may log a loss in one way and a bust in another. All hands that score stand under `Win`.
    template <class Value> using ByOutcome = std::array<Value, outcomeNames.size()>;

    bool settled = false;
    std::map<Stated, ByOutcome<AllowedConventions>> conventions;
    std::vector<Bender> benders;
    /// Effects that come with a bend wherever they could, in too few hands to tell.
    std::vector<Bender> possibleBenders;
    /// An archetype gave the same for different numbers of hits, so the Long Game may be missing from any
    /// gift.
    bool longGameSkipped = false;
    /// The steps between its hands, held to their laws. Null if they were not followed.
    std::shared_ptr<const FollowedRuns> runs;
};

} // namespace cascade
