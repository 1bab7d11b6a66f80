#pragma once

#include "app/widgets/table/table_scene.h"

#include <QPainter>

/// How the table and its pieces look. The felt is dark in both themes, so it has colours of its own.
namespace cascade::gui::art {

constexpr QRgb ivory = 0xfdfaf2;
constexpr QRgb faint = 0xa9c9c0;
constexpr QRgb gold = 0xffd25e;
constexpr QRgb alarm = 0xff9189;
constexpr QRgb chipsFill = 0x1f6fd6;
constexpr QRgb chipsInk = 0xa8d2ff;
constexpr QRgb multFill = 0xb92f90;
constexpr QRgb multInk = 0xffb8e8;

void paintFelt(QPainter& painter, const QRect& area);
void paintPiece(QPainter& painter, const TablePiece& piece);
void paintTotal(QPainter& painter, const TotalBadge& badge);

void paintPlate(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& edge = Qt::NoPen,
                double radius = 4);
/// Shrinks the text to fit, and past a point elides it.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& ink,
                 bool bold = false, Qt::Alignment side = Qt::AlignHCenter);

} // namespace cascade::gui::art
