#pragma once

#include "model/features/explain/near_misses.h"
#include "model/features/explain/reasons.h"
#include "model/features/explain/shares.h"

namespace cascade {

/// Why a hand scored what it did, by its reference. Its texts hold a stranger's ids as they are:
/// pass them through `printable` to show them.
struct Explanation {
    /// The reference's lane, and its events with what it leaves out as neutral values.
    Track track;
    Events events;
    /// None after an overflow, or if the recording does not tell it.
    std::optional<int64_t> score;
    /// One for each event.
    std::vector<Reason> reasons;
    std::vector<NearMiss> nearMisses;
    Shares shares;
};

/// The hand has no error, or has `overflowed`. A game's resolver is asked about its variants.
Explanation explain(const Evaluation& evaluation, const CheckSettings& settings);

} // namespace cascade
