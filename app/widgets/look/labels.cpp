#include "app/widgets/look/labels.h"

#include <QPainter>

namespace cascade::gui {

QLabel* plainLabel(const QString& text, QColor Colours::*colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    if (colour != &Colours::text) {
        followTheme(label, [label, colour] {
            label->setStyleSheet("QLabel { color: " + (colours().*colour).name() + " }");
        });
    }
    return label;
}

void showOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QFont scaledFont(QFont font, double scale, bool bold) {
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(bold);
    return font;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    label->setFont(scaledFont(label->font(), scale, true));
    return label;
}

QToolButton* iconButton(const QIcon& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

ElidedLabel::ElidedLabel(QColor Colours::*colour, Qt::TextElideMode mode) : colour_(colour), mode_(mode) {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colours().*colour_);
    painter.drawText(contentsRect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), mode_, contentsRect().width() + 1));
}

} // namespace cascade::gui
