#pragma once

#include <QProxyStyle>

namespace cascade::gui {

/// Fusion, but for its tick boxes: their outline is darker than the window, so a dark theme hides it.
/// It also gives all dialogs the same margins and plain buttons.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

} // namespace cascade::gui
