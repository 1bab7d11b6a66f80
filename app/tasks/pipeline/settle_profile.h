#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/laws/run_follower.h"
#include "model/profile/survey/survey.h"
#include "recorder/input/stored_block.h"

namespace cascade {

/// Takes a pass's hands through the rounds of a Survey, and along their runs, whatever its filter says, and
/// leaves the pass able to read them again. The first round is over the first hands only. It decides nothing
/// for a larger input, but tells what the round over all of them has to count, so that there is seldom
/// another.
class ProfileSettler {
public:
    /// Goes through the first hands.
    explicit ProfileSettler(Pass& pass);

    /// For an input with more hands: the profile of the first, with nothing left open or on trust. If every
    /// hand agrees under that one, none contradicts another, so every hand agrees under the true one too.
    std::optional<Profile> strictGuess() const;
    /// Sets the profile in the pass's settings.
    void finish();

private:
    /// Returns whether it met every hand.
    bool goRound(uint64_t enoughHands);

    Pass& pass_;
    /// What the pass's own source gave, which it can do only once.
    std::vector<BlockPtr> held_;
    Survey survey_;
    RunFollower runs_;
    bool keepsAllEnds_ = false;
    bool metAll_ = false;
};

/// Unless the pass's settings have a settled one.
void settleProfile(Pass& pass);

} // namespace cascade
