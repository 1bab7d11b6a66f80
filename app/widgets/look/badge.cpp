#include "app/widgets/look/badge.h"

#include "app/session/hands/display_text.h"

#include <QPainter>

namespace cascade::gui {

QSize badgeSize(const QFontMetrics& metrics, const QString& text) {
    return {metrics.horizontalAdvance(text) + 16, metrics.height() + 4};
}

void paintBadge(QPainter& painter, const QRect& area, const QString& text, const QColor& ink) {
    const QSize size = badgeSize(painter.fontMetrics(), text);
    const QRectF pill(QPoint(area.left(), area.top() + (area.height() - size.height()) / 2), size);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().wash(ink, 0.45F));
    painter.setBrush(colours().wash(ink));
    painter.drawRoundedRect(pill.adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2, pill.height() / 2);
    painter.setPen(ink);
    painter.drawText(pill, Qt::AlignCenter, text);
    painter.restore();
}

Badge::Badge() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void Badge::say(const QString& text, QColor Colours::*colour, const QString& meaning) {
    colour_ = colour;
    setText(text);
    setToolTip(plainToolTip(meaning));
    setHidden(text.isEmpty());
    update();
}

void Badge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBadge(painter, rect(), text(), colours().*colour_);
}

} // namespace cascade::gui
