#pragma once

#include "model/verdict/timeline.h"

#include <QString>

namespace cascade::gui {

enum class Measure : uint8_t { Chips, Mult, Score };

struct BeatPoint {
    int row = 0;
    double value = 0;
};

struct BeatSeries {
    /// Runs of consecutive rows. No line crosses a row of which the lane says nothing.
    std::vector<std::vector<BeatPoint>> stretches;
    /// The events that it should have and lacks, each at the value before it.
    std::vector<BeatPoint> missing;

    std::optional<double> valueAt(int row) const;
};

/// What a lane says of `measure` at each row: the text on screen where that is wrong or all there is, and the
/// sum of its own amounts where it has no totals. Before the final score, the score is chips × mult so far.
BeatSeries beatSeries(const Timeline& timeline, size_t lane, Measure measure, const CompareContext& context);

} // namespace cascade::gui
