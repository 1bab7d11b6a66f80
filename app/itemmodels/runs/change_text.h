#pragma once

#include "app/tasks/goldens/run_comparison.h"

#include <QString>

namespace cascade::gui {

/// Its title, which says so if it is not explained.
QString causeText(const ChangeCause& cause);
/// All the causes of a hand.
QString causesText(const RunComparison& comparison, const DifferingHand& hand);
/// "+28 (+23.7%)". Empty unless both sides have a score.
QString scoreChangeText(const HandChange& change);
/// "Score 118 → 146: +28 (+23.7%)"
QString scoresText(const HandChange& change);
/// "1,160", or a dash.
QString scoreText(std::optional<int64_t> score);

} // namespace cascade::gui
