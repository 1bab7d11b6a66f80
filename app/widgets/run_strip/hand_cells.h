#pragma once

#include "app/widgets/run_strip/strip_layout.h"

#include <QPainter>

namespace cascade::gui {

int handCellsHeight(const QFontMetrics& metrics);

/// From the top: each hand's number, its outcome and score, and the charms that came and went before it.
void paintHandCells(QPainter& painter, const StripLayout& layout, const PlayedRun& run, size_t current,
                    bool focused);

} // namespace cascade::gui
