#pragma once

#include "model/features/runs/run_side.h"

namespace cascade {

enum class Change : uint8_t { Same, Changed, Added, Removed, NotCompared, Unreadable };
inline constexpr std::array<std::string_view, 6> changeNames{"same",    "changed",      "added",
                                                             "removed", "not compared", "unreadable"};
constexpr std::string_view nameOf(Change change) { return changeNames[static_cast<size_t>(change)]; }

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
    /// Each independent change in words, the first first. Not yet `printable`.
    std::vector<std::string> causes;

    bool differs() const {
        return change == Change::Changed || change == Change::Added || change == Change::Removed;
    }
    /// "the magician: +3 mult against +4; also the tower: ×2 against ×3"
    std::string title() const;
};

/// The hands have been through `prepareForRun`. Null stands for a run that lacks the hand.
HandChange changeBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides);

/// Both versions, aligned; B is judged against A.
Timeline timelineBetween(const Evaluation* a, const Evaluation* b, const RunSides& sides,
                         const std::string& nameA, const std::string& nameB);

} // namespace cascade
