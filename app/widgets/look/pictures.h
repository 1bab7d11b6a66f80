#pragma once

#include "recorder/input/problem.h"

#include <QImage>

namespace cascade::gui {

/// As PNG, whole or not at all.
OrProblem<void> savePicture(const QImage& picture, const QString& path);

} // namespace cascade::gui
