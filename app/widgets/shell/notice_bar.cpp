#include "app/widgets/shell/notice_bar.h"

#include "app/widgets/look/glyphs.h"

#include <QPainter>

namespace cascade::gui {

NoticeBar::NoticeBar(const QString& name) : dismiss_(iconButton(glyphIcon(Glyph::Close), "Dismiss")) {
    setObjectName(name + "-bar");
    sentence_->setObjectName(name);
    dismiss_->setObjectName(name + "-dismiss");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 8, 4);
    column->setSpacing(4);
    column->addLayout(row_);
    row_->setSpacing(6);
    row_->addWidget(sentence_, 1);
    row_->addWidget(dismiss_);
    // The bar keeps its height when its buttons are hidden, so the page under it does not jump.
    row_->addStrut(dismiss_->sizeHint().height());
    connect(dismiss_, &QToolButton::clicked, this, &NoticeBar::dismiss);
    hide();
}

void NoticeBar::say(const QString& text, QColor Colours::*tint) {
    sentence_->setText(text);
    tint_ = tint;
    update();
    show();
}

void NoticeBar::dismiss() {
    sentence_->clear();
    hide();
}

void NoticeBar::addControl(QWidget* control) { row_->insertWidget(row_->indexOf(dismiss_), control); }

void NoticeBar::addDetail(QWidget* detail) { layout()->addWidget(detail); }

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colours().wash(colours().*tint_, 0.2F));
}

} // namespace cascade::gui
