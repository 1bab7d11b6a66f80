#pragma once

#include "model/hand/track.h"

#include <span>

namespace cascade {

/// Which event of a subject track stands for which event of a reference track.
struct Alignment {
    static constexpr int none = -1;

    struct Link {
        /// The counterpart in the reference, or `none` for an extra event.
        int reference = none;
        /// Where it stands in the reference: just past the last in-order event before it.
        int standsAt = 0;
        /// It has a counterpart, but out of order.
        bool moved = false;
    };

    /// By position in the subject.
    std::vector<Link> links;
    /// By index in the reference: the counterpart's position, or `none` for a missing event.
    std::vector<int> subjectOf;
    /// Both have the same steps, in the same order.
    bool sameSteps = false;
};

/// Whether two events are the same step, by those of type, source and slot that both record.
bool sameStep(const RecordedEvent& a, const RecordedEvent& b);

/// Keeps the most events in order; what is left over is moved, misnamed, missing or extra.
Alignment align(std::span<const RecordedEvent> reference, std::span<const RecordedEvent> subject);

} // namespace cascade
