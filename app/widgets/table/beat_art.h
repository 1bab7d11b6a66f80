#pragma once

#include "app/widgets/table/table_moment.h"

#include <QPainter>

/// What a beat adds to the table. All of it follows from how much of the beat has passed, so it keeps to the
/// playback's speed, and at 1 it is the still picture of a step.
namespace cascade::gui::art {

/// How much of its counting a counter has done.
double countedShare(double progress);
/// How far the engine moment has jolted the table.
QPointF joltOf(const TableMoment& moment, double progress);
/// The lit pieces, the arrow and the amounts that pop, on a table of `size`.
void paintBeat(QPainter& painter, const TableScene& scene, QSizeF size, const TableMoment& moment,
               double progress);

} // namespace cascade::gui::art
