#include "app/widgets/look/control_style.h"

#include "app/widgets/look/theme.h"

#include <QDialog>
#include <QPainter>
#include <QStyleOption>

namespace cascade::gui {

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck &&
        element != PE_IndicatorRadioButton) {
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    const Colours& c = colours();
    const bool on = option->state.testFlag(State_On);
    const bool round = element == PE_IndicatorRadioButton;
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    const double radius = round ? box.width() / 2 : 3;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.45);
    painter->setPen(on ? c.accent : c.quiet);
    painter->setBrush(on ? c.accent : c.base);
    painter->drawRoundedRect(box, radius, radius);
    painter->setPen(QPen(on ? c.base : c.text, round ? 5 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (on && round) {
        painter->drawPoint(box.center());
    } else if (on) {
        painter->drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.71), at(0.76, 0.3)}));
    } else if (option->state.testFlag(State_NoChange)) {
        painter->drawLine(at(0.28, 0.5), at(0.72, 0.5));
    }
    painter->restore();
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    constexpr int dialogMargin = 16;
    const bool margin = metric >= PM_LayoutLeftMargin && metric <= PM_LayoutBottomMargin;
    return margin && qobject_cast<const QDialog*>(widget) != nullptr
               ? dialogMargin
               : QProxyStyle::pixelMetric(metric, option, widget);
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* data) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace cascade::gui
