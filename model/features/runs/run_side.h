#pragma once

#include "model/verdict/evaluation.h"

namespace cascade {

/// How one run is read: by which rules, and by which of each hand's tracks.
struct RunSide {
    CheckSettings settings;
    /// None for the golden, else the harness, else the resolver; and where goldens are the same, the
    /// harnesses too.
    std::optional<TrackId> track;
    /// Numbers in a spec that equal these rules' count as taken from them, so that `settings` can
    /// replace them.
    std::optional<RuleBook> replacing;
    /// Where the game's resolver departs from the rules, they give the hand.
    bool rulesWin = false;

    TrackId trackFor(const Hand& hand) const;
};

struct RunSides {
    RunSide a;
    RunSide b;
    /// A is the goldens, and B what would replace them. Where `a.settings` has goldens, only those count.
    bool approving = false;
};

/// Lets a change from A's rules to B's reach hands that carry their numbers.
RunSides rebalanced(RunSides sides);
/// Keeps the game's resolver from hiding that change, of which it knows nothing.
RunSides withRulesDeciding(RunSides sides);

/// "golden or harness"
std::string trackList(EnumSet<TrackId> tracks);

/// Takes decoded hands as far as `side` needs. A hand read by a recorded track needs no numbers, so
/// an id that no ruleset knows is no error in it.
void prepareForRun(std::span<Evaluation> hands, const RunSide& side);

/// The track that stands for a prepared hand, or null. The resolver's and the rules' are built in `scratch`.
const Track* trackInRun(const Evaluation& evaluation, TrackId id, Track& scratch);
inline const Track* trackInRun(const Evaluation& evaluation, const RunSide& side, Track& scratch) {
    return trackInRun(evaluation, side.trackFor(evaluation.hand), scratch);
}

/// A track's score. A whole cascade of no events scores 0.
std::optional<int64_t> runScore(const Track& track);

} // namespace cascade
