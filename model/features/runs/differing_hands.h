#pragma once

#include "model/features/runs/diff_tally.h"
#include "model/features/runs/pairing.h"

#include <deque>

namespace cascade {

/// All that is kept of a hand that differs.
struct DifferingHand {
    HandPair pair;
    /// Good enough for a chart; NaN for none.
    float scoreA = 0;
    float scoreB = 0;
    /// Which set of causes it has.
    uint32_t causes = 0;
};
using DifferingHands = std::deque<DifferingHand>;

DifferingHand differingHand(HandPair pair, const HandChange& change);

/// Scores before and after, ends included.
struct ScoreArea {
    float lowA = 0;
    float highA = 0;
    float lowB = 0;
    float highB = 0;

    bool holds(const DifferingHand& hand) const;
    ScoreArea joined(const ScoreArea& other) const;
};

/// Hands whose scores are close on both sides.
struct ScatterCell {
    ScoreArea area;
    uint64_t hands = 0;
};

/// A scale that gives each doubling the same room and still has a place for 0 and below.
double scoreLevel(double score);

/// The hands whose score moved, in a few thousand cells however many hands there are.
std::vector<ScatterCell> scatterOf(const DifferingHands& hands);

} // namespace cascade
