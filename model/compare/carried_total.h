#pragma once

#include "model/compare/shown_text.h"
#include "model/scoring/event.h"

namespace cascade {

/// What one running total would be if a track's only errors were those already found.
/// It is a range, since text on screen gives a value only roughly.
class CarriedTotal {
public:
    explicit CarriedTotal(double start) : likely_{start, start}, other_{start, start} {}

    /// A step that the track took. One that it may only have reported, or only have left out of
    /// its report, is `uncertain`, and both outcomes are kept.
    void apply(double add, double times, bool uncertain = false);
    void clampTo(double cap, bool uncertain = false);
    /// From here on the total has a known reason to differ.
    void taint() { tainted_ = true; }

    /// The track gave a wrong total. True if the earlier errors account for it.
    bool seeWrong(Range seen);
    /// The track gave `truth`, or text that covers it.
    void seeRight(double truth, Range seen);

    bool tainted() const { return tainted_; }
    Range likely() const { return likely_; }

private:
    Range likely_;
    Range other_;
    bool tainted_ = false;
};

bool overlap(Range a, Range b);

} // namespace cascade
