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

    /// For the event at this position in the subject.
    Link link(size_t position) const {
        return sameSteps ? Link{static_cast<int>(position), static_cast<int>(position)} : links[position];
    }
    /// For the event at this index in the reference: its counterpart's position, or `none` if it is missing.
    int subjectOf(size_t index) const { return sameSteps ? static_cast<int>(index) : positions[index]; }

    /// Both have the same steps in the same order, as in nearly every hand. The lists are then empty.
    bool sameSteps = false;
    std::vector<Link> links;
    std::vector<int> positions;
};

/// Whether two events are the same step, by those of type, source and slot that both record.
bool sameStep(const RecordedEvent& a, const RecordedEvent& b);

/// Keeps the most events in order; what is left over is moved, misnamed, missing or extra.
Alignment align(std::span<const RecordedEvent> reference, std::span<const RecordedEvent> subject);

} // namespace cascade
