#pragma once

#include "model/verdict/verdict.h"

namespace cascade {

/// One column of a timeline: a track, a what-if, a hypothesis, another run.
struct Lane {
    std::string name;
    Track track;
    /// The earlier lane that this one is aligned with and judged against. None for the first, and for one
    /// that is approved: the first is judged against that.
    std::optional<size_t> against;
    /// Against that lane. An approved one keeps only how it lines up with the first.
    Comparison comparison;
    /// Set for a hand's own four tracks.
    std::optional<TrackId> id;
};

struct TimelineCell {
    /// In the lane's events; -1 if it has none on this row.
    int position = -1;
    /// Indices into the lane's divergences, causes first.
    std::vector<size_t> findings;
    std::optional<Hitch> hitch;
};

struct TimelineRow {
    /// By lane.
    std::vector<TimelineCell> cells;
    /// The step, from the first lane that has it.
    RecordedEvent event;
    bool hasCause = false;
    bool hasFinding = false;
};

/// Any number of lanes, laid out so that each row is one step.
struct Timeline {
    std::vector<Lane> lanes;
    std::vector<TimelineRow> rows;

    /// The row of the first cause, else of the first finding.
    std::optional<size_t> firstDivergence() const;
};

Timeline layOut(std::vector<Lane> lanes);

/// What a recorded track's lane is held to. For the UI that is the harness, where it has events, so
/// that a faithful UI stays quiet. A track that differs only from another recorded one is held to that.
TrackId laneReference(TrackId track, const Hand& hand, const Verdict& verdict);

/// The resolver's lane and one for each recorded track.
std::vector<Lane> lanesOf(const Hand& hand, const Track& resolver, const Verdict& verdict,
                          const CompareContext& context);

/// Adds a lane that is judged against lane `against`.
void addLane(std::vector<Lane>& lanes, std::string name, Track track, size_t against,
             const CompareContext& context);

/// Turns the findings round, so that the first lane has them and `approved`, which was judged against it, has
/// none. Other lanes that agree with `approved` lose theirs too.
void holdFirstLaneTo(size_t approved, std::vector<Lane>& lanes, const CompareContext& context);

/// What a cell holds, in short: "111 × 5.2", the text on screen, "score 3,497" or "missing".
/// A mult that differs only past the usual digits is given in full.
std::string cellText(const Timeline& timeline, size_t row, size_t lane);

} // namespace cascade
