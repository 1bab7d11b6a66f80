#pragma once

#include "app/widgets/look/theme.h"

#include <QLabel>

namespace cascade::gui {

QSize badgeSize(const QFontMetrics& metrics, const QString& text);
/// At the left of `area`.
void paintBadge(QPainter& painter, const QRect& area, const QString& text, const QColor& ink);

/// A word in a coloured pill. It is hidden while it has none.
class Badge : public QLabel {
public:
    Badge();

    void say(const QString& text, QColor Colours::*colour, const QString& meaning = {});
    QSize sizeHint() const override { return badgeSize(fontMetrics(), text()); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Colours::*colour_ = &Colours::quiet;
};

} // namespace cascade::gui
