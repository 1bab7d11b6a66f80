#pragma once

#include "app/widgets/table/table_moment.h"

#include <QPainter>

namespace cascade::gui::art {

/// The boxes' widths follow `widest`, so that they hold still from beat to beat.
void paintCounters(QPainter& painter, const QRectF& area, const CounterRow& row,
                   const std::array<qsizetype, 3>& widest, bool solid);

} // namespace cascade::gui::art
