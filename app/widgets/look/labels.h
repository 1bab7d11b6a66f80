#pragma once

#include "app/session/hands/display_text.h"
#include "app/widgets/look/theme.h"

#include <QLabel>
#include <QToolButton>

namespace cascade::gui {

/// Never reads its text as markup. It wraps, can be selected, and never widens the window.
QLabel* plainLabel(const QString& text = {}, QColor Colours::*colour = &Colours::text);
/// Larger and bold.
QLabel* headingLabel(const QString& text = {}, double scale = 1.15);
/// Sets the text, and hides the label while that is empty.
void showOrHide(QLabel* label, const QString& text);
QFont scaledFont(QFont font, double scale, bool bold = false);
/// A flat button with only an icon; `name` is its tooltip and what a screen reader says.
QToolButton* iconButton(const QIcon& icon, const QString& name);

/// One line of plain text that loses its middle, or its end, when there is no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QColor Colours::*colour = &Colours::text, Qt::TextElideMode mode = Qt::ElideMiddle);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Colours::*colour_;
    Qt::TextElideMode mode_;
};

} // namespace cascade::gui
