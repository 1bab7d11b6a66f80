#pragma once

#include "model/explain/near_misses.h"
#include "model/explain/reasons.h"
#include "model/explain/shares.h"
#include "model/rules/binding.h"

namespace cascade {

/// Why a hand scored what it did, by our resolver. Its texts hold a stranger's ids as they are:
/// pass them through `printable` to show them.
struct Explanation {
    Events events;
    /// One for each event.
    std::vector<Reason> reasons;
    std::vector<NearMiss> nearMisses;
    Shares shares;

    int64_t score() const { return finalScore(events); }
};

/// `spec` is bound: `evaluation.hand.spec`, or a what-if.
tl::expected<Explanation, HandError> explain(const HandSpec& spec, const Conventions& conventions);

} // namespace cascade
