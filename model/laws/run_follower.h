#pragma once

#include "model/laws/ruling.h"

#include <deque>
#include <map>

namespace cascade {

/// What holding all the steps of an input to their laws came to.
struct FollowedRuns {
    /// By the file and the ordinal of the later hand.
    std::map<std::pair<Name, uint64_t>, Rulings> broken;
    uint64_t steps = 0;
    /// Those of them on which some law could not rule.
    uint64_t unchecked = 0;
    /// Places where a run lacks one or more hands.
    uint64_t gaps = 0;
    /// Hands that share their place in a run, as after loading an older save. Their steps accuse nobody.
    uint64_t repeated = 0;
};

/// Pairs the hands of runs into steps, in whatever order they come, and holds each step to its laws.
///
/// It keeps only the **ends** of the stretches that it has seen: the hands that lack a neighbour. A run in
/// order has two. Nothing says when a run is over, so all but the latest ends are forgotten, and leave only
/// their place. If a hand then meets a forgotten end, the follower is not `conclusive`, and the hands go by
/// one that keeps all.
///
/// Each part of an input is added to a follower of its own, and those are added up in order.
class RunFollower {
public:
    explicit RunFollower(bool keepsAll = false) : keepsAll_(keepsAll) {}

    /// `hand` is bound to `rules`.
    void add(const Hand& hand, const Ruleset& rules);
    void add(RunFollower&& part);

    bool conclusive() const { return !metAForgottenEnd_; }
    bool foundAny() const { return !broken_.empty(); }
    FollowedRuns result() const;

private:
    using HandPtr = std::shared_ptr<RunHand>;
    /// Null for one that is forgotten.
    using Ends = std::multimap<RunPlace, HandPtr>;

    /// Each takes the step to the neighbour on that side, or else makes the hand an end.
    void joinEarlier(RunPlace place, const HandPtr& hand);
    void joinLater(RunPlace place, const HandPtr& hand);
    void takeStep(const HandPtr& earlier, const HandPtr& later, RunPlace place);

    bool keepsAll_ = false;
    bool metAForgottenEnd_ = false;
    Ends firsts_;
    Ends lasts_;
    /// The places of the ends that parts have brought, oldest first.
    std::deque<RunPlace> brought_;
    /// A hand that is no longer needed, for its buffers.
    HandPtr spare_;
    Rulings rulings_;
    /// With the place of the later hand.
    std::vector<std::pair<RunPlace, Ruling>> broken_;
    uint64_t steps_ = 0;
    uint64_t unchecked_ = 0;
};

} // namespace cascade
