#include "app/widgets/changes/verdict_panel.h"

#include "app/widgets/look/glyphs.h"

#include <QPainter>

namespace cascade::gui {

VerdictPanel::VerdictPanel() {
    heading_->setObjectName("changes-verdict");
    detail_->setObjectName("changes-verdict-detail");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(48, 12, 48, 12);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel* label : {sign_, heading_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    buttons_->addStretch();
    buttons_->addStretch();
    column->addLayout(buttons_);
    column->addStretch(3);
    followTheme(this, [this] { showSign(); });
}

void VerdictPanel::say(std::optional<Status> status, const QString& heading, const QString& detail) {
    status_ = status;
    heading_->setText(heading);
    detail_->setText(detail);
    showSign();
}

void VerdictPanel::showSign() {
    sign_->setVisible(status_.has_value());
    sign_->setPixmap(status_ ? statusIcon(*status_).pixmap(56) : QPixmap());
    update();
}

void VerdictPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(status_ ? colours().wash(colours().*statusColour(*status_), 0.18F) : colours().base);
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace cascade::gui
