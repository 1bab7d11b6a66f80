#pragma once

#include "model/hand/track.h"
#include "model/scoring/contribution.h"
#include "model/scoring/hand_spec.h"

namespace cascade {

/// A firing as a track tells it.
struct ReadFiring {
    Contribution firing;
    /// In the track.
    size_t position = 0;
    /// False if the track tells neither its amounts nor the totals around it.
    bool measured = true;
    /// Its place in the order proves nothing: it may be a copy, or the track does not say whose it is.
    bool unplaced = false;
};

/// Replaces `read` with what the cards and effects of `spec` fired in a `completed` track, in its order. An
/// event that belongs to nothing in the hand is left out. Where the track does not say whose an event is, the
/// `ui` may.
void readBack(const HandSpec& spec, const Track& track, const Conventions& conventions, const Track* ui,
              std::vector<ReadFiring>& read);

} // namespace cascade
