#pragma once

#include "model/compare/timeline.h"

#include <QString>

namespace cascade::gui {

enum class Measure : uint8_t { Chips, Mult, Score };

struct BeatPoint {
    int row = 0;
    double value = 0;
};

/// What a lane says of `measure` at each row: the text on screen where that is wrong or all there is.
/// Before the final score, the score is chips × mult so far.
std::vector<BeatPoint> beatSeries(const Timeline& timeline, size_t lane, Measure measure,
                                  const Animator& animator);

/// For an axis: "250", "1.5K", "2e+18".
QString compactNumber(double value);

} // namespace cascade::gui
