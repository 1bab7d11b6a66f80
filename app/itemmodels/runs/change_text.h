#pragma once

#include "model/features/runs/hand_change.h"

#include <QString>

namespace cascade::gui {

/// A change's title for the window, with an arrow from the old value to the new.
QString changeText(std::string_view title);
/// "+28 (+23.7%)". Empty unless both sides have a score.
QString scoreChangeText(const HandChange& change);
/// "Score 118 → 146: +28 (+23.7%)"
QString scoresText(const HandChange& change);
/// "1,160", or a dash.
QString scoreText(std::optional<int64_t> score);

} // namespace cascade::gui
