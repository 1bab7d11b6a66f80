#include "model/compare/carried_total.h"

#include "model/hand/field_value.h"

#include <algorithm>
#include <cmath>

namespace cascade {
namespace {

Range stepped(Range range, double add, double times) {
    const double a = (range.low + add) * times;
    const double b = (range.high + add) * times;
    return {std::min(a, b), std::max(a, b)};
}

Range narrowedTo(Range range, Range seen) {
    return {std::clamp(range.low, seen.low, seen.high), std::clamp(range.high, seen.low, seen.high)};
}

} // namespace

bool overlap(Range a, Range b) {
    const double noise = relativeTolerance * std::max(std::abs(a.low), std::abs(b.low));
    return a.low <= b.high + noise && b.low <= a.high + noise;
}

void CarriedTotal::apply(double add, double times, bool uncertain) {
    if (uncertain && add == 0 && times == 1) {
        return;
    }
    other_ = uncertain ? likely_ : stepped(other_, add, times);
    likely_ = stepped(likely_, add, times);
    tainted_ |= uncertain;
}

void CarriedTotal::clampTo(double cap, bool uncertain) {
    other_ = uncertain ? likely_ : Range{cap, cap};
    likely_ = {cap, cap};
    tainted_ |= uncertain;
}

bool CarriedTotal::seeWrong(Range seen) {
    const bool asLikely = overlap(likely_, seen);
    const bool asOther = overlap(other_, seen);
    const bool explained = tainted_ && (asLikely || asOther);
    if (asLikely || asOther) {
        likely_ = narrowedTo(asLikely ? likely_ : other_, seen);
        other_ = asOther ? narrowedTo(other_, seen) : likely_;
    } else {
        // The track may go on from this total, or may only have misreported it.
        other_ = likely_;
        likely_ = seen;
    }
    tainted_ = true;
    return explained;
}

void CarriedTotal::seeRight(double truth, Range seen) {
    const Range exact{truth, truth};
    // Rounded text can hide a small carried error for a while.
    if (tainted_ && seen.low != seen.high && overlap(likely_, seen)) {
        likely_ = narrowedTo(likely_, seen);
    } else {
        likely_ = exact;
        tainted_ = false;
    }
    other_ = exact;
}

} // namespace cascade
