#pragma once

#include "model/features/runs/run_side.h"

namespace cascade {

enum class Change : uint8_t { Same, Changed, Added, Removed, NotCompared, Unreadable };
inline constexpr std::array<std::string_view, 6> changeNames{"same",    "changed",      "added",
                                                             "removed", "not compared", "unreadable"};
constexpr std::string_view nameOf(Change change) { return changeNames[static_cast<size_t>(change)]; }

constexpr std::string_view noGoldenYet = "no golden yet";

/// How one hand differs from run A to run B.
struct HandChange {
    Change change = Change::Same;
    bool specChanged = false;
    /// A side recorded no events.
    bool byScoreAlone = false;
    /// The tracks that stood for it.
    std::optional<TrackId> trackA;
    std::optional<TrackId> trackB;
    std::optional<int64_t> scoreA;
    std::optional<int64_t> scoreB;
    /// Of the first event that differs, in A.
    std::optional<int> index;
    /// What can be said with no diagnosis: how the specs differ, which track a side lacks, or where the
    /// results part. Not yet `printable`.
    std::vector<std::string> words;
    /// The spec is the same, and both sides have events to find a cause in.
    bool diagnosable = false;
    /// When approving: the game's resolver does not give what the steps or the rules do. If no golden says
    /// otherwise, those stand for A.
    bool departs = false;
    bool goldenIsCurrent = false;

    bool differs() const {
        return change == Change::Changed || change == Change::Added || change == Change::Removed;
    }
};

/// The hands have been through `prepareForRun`. Null stands for a run that lacks the hand.
HandChange changeBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides);

/// The tracks that `change` compared; none for a side without one.
std::pair<std::optional<Track>, std::optional<Track>> tracksOf(const HandChange& change, const Evaluation* a,
                                                               const Evaluation* b);

/// Both versions, aligned; B is judged against A.
Timeline timelineBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides,
                         const std::string& nameA, const std::string& nameB);

} // namespace cascade
