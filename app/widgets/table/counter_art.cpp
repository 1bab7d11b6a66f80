#include "app/widgets/table/counter_art.h"

#include "app/widgets/table/table_art.h"

#include <algorithm>

namespace cascade::gui::art {
namespace {

/// A number too long for one readable line takes two.
void paintNumber(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& ink,
                 bool bold) {
    constexpr double readableLetterWidth = 5.6;
    if (static_cast<double>(text.size()) * readableLetterWidth <= box.width()) {
        paintFitted(painter, box, text, pixels, ink, bold);
        return;
    }
    const qsizetype cut = std::max(text.indexOf(',', text.size() / 2 - 1) + 1, text.size() / 2);
    const double half = box.height() / 2 - 1;
    paintFitted(painter, {box.left(), box.top() + 1, box.width(), half}, text.left(cut), half - 1, ink, bold,
                Qt::AlignRight);
    paintFitted(painter, {box.left(), box.center().y(), box.width(), half}, text.mid(cut), half - 1, ink,
                bold, Qt::AlignRight);
}

} // namespace

void paintCounters(QPainter& painter, const QRectF& area, const CounterRow& row,
                   const std::array<qsizetype, 3>& widest, bool solid) {
    constexpr std::array<QRgb, 3> fills{chipsFill, multFill, 0x1a1708};
    constexpr std::array titles{"chips", "mult", "score"};
    constexpr double signWidth = 13;
    const double labelWidth = row.label.isEmpty() ? 0 : 54;
    paintFitted(painter, {area.topLeft(), QSizeF(labelWidth - 4, area.height())}, row.label, 9.5, faint,
                false, Qt::AlignLeft);
    const auto weight = [&](size_t i) {
        return static_cast<double>(std::clamp<qsizetype>(widest[i], 4, 26) + 2);
    };
    const double unit = (area.width() - labelWidth - 2 * signWidth) / (weight(0) + weight(1) + weight(2));
    double left = area.left() + labelWidth;
    for (size_t i = 0; i < fills.size(); ++i) {
        const QRectF box(left, area.top(), weight(i) * unit, area.height());
        const QPen edge = row.wrong[i]      ? QPen(QColor(alarm), 1.4)
                          : i == 2 && solid ? QPen(QColor(0x8d7430), 0.9)
                                            : QPen(Qt::NoPen);
        const QColor fill = QColor(fills[i]).lighter(100 + qRound(30 * row.swell[i]));
        paintPlate(painter, box, solid ? fill : QColor(0, 0, 0, 95), edge, 6);
        QRectF digits = box.adjusted(4, 0, -4, 0);
        if (solid) {
            paintFitted(painter, {box.left(), box.top() + 2, box.width(), 9}, titles[i], 8,
                        QColor(255, 255, 255, 205));
            digits.setTop(box.top() + 9);
        }
        paintNumber(painter, digits, (row.wrong[i] ? "≠ " : "") + row.texts[i],
                    box.height() * (solid ? 0.52 + 0.14 * row.swell[i] : 0.6),
                    QColor(row.wrong[i] ? alarm
                           : i == 2     ? gold
                                        : ivory),
                    solid || row.wrong[i]);
        if (i < 2 && solid) {
            paintFitted(painter, {box.right(), area.top(), signWidth, area.height()}, i == 0 ? "×" : "=", 11,
                        faint);
        }
        left = box.right() + signWidth;
    }
}

} // namespace cascade::gui::art
