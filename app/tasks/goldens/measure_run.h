#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/features/runs/run_statistics.h"

namespace cascade {

struct MeasuredRun {
    RunStatistics statistics;
    /// Those that stood for its hands.
    EnumSet<TrackId> tracks;
    /// Left out for lack of the chosen track.
    uint64_t withoutTrack = 0;
    PassResult pass;

    /// How many hands were measured and by what, and what was left out.
    std::string sentence() const;
};

/// The statistics of recorded hands, each by `track`; without one by its golden, else its harness, else
/// the resolver. `pass` need only decode.
MeasuredRun measureRun(Pass pass, std::optional<TrackId> track);

} // namespace cascade
