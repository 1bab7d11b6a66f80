#pragma once

#include "app/widgets/table/table_scene.h"

#include <QPainter>

/// How the table and its pieces look. The felt is dark in both themes, so it has colours of its own.
namespace cascade::gui::art {

constexpr QRgb ivory = 0xfdfaf2;
constexpr QRgb faint = 0xa9c9c0;
constexpr QRgb gold = 0xffd25e;
constexpr QRgb alarm = 0xff9189;

void paintFelt(QPainter& painter, const QRect& area);
/// `lit`: the source of the current event. `seen`: the source that the player's screen is on.
void paintPiece(QPainter& painter, const TablePiece& piece, bool lit, bool seen);

struct CounterRow {
    QString label;
    /// Chips, mult and score.
    std::array<QString, 3> texts;
    std::array<bool, 3> wrong{};
};
/// The boxes' widths follow `widest`, so that they hold still from beat to beat.
void paintCounters(QPainter& painter, const QRectF& area, const CounterRow& row,
                   const std::array<qsizetype, 3>& widest, bool solid);

/// Shrinks the text to fit, and past a point elides it.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& ink,
                 bool bold = false, Qt::Alignment side = Qt::AlignHCenter);

} // namespace cascade::gui::art
