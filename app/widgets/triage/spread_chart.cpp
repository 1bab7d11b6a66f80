#include "app/widgets/triage/spread_chart.h"

#include "app/widgets/look/labels.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QPainter>

namespace cascade::gui {

class SpreadButton : public QAbstractButton {
public:
    SpreadButton() {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(fontMetrics().height() + 4);
    }

    void showBar(const SpreadBar& bar, uint64_t hands) {
        name_ = displayText(bar.name);
        count_ = displayText(grouped(static_cast<int64_t>(bar.hands)));
        share_ = static_cast<double>(bar.hands) / static_cast<double>(hands);
        const QString about = name_.left(200) + ": " + displayText(counted(bar.hands, "hand"));
        setAccessibleName(about);
        setToolTip(plainToolTip(about + (bar.hands == 0 ? ", though other reports come from it" : "")));
        setEnabled(bar.hands > 0 && !bar.rest);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours& c = colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isEnabled() && (hasFocus() || underMouse())) {
            painter.fillRect(rect(), c.selection);
        }
        const int names = std::min(width() * 2 / 5, fontMetrics().horizontalAdvance("0.00.0+000"));
        const int counts = fontMetrics().horizontalAdvance(count_.size() > 3 ? count_ : "000") + 4;
        painter.setPen(share_ > 0 ? c.text : c.quiet);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(name_, Qt::ElideMiddle, names));
        painter.drawText(rect(), Qt::AlignVCenter | Qt::AlignRight, count_);
        QRectF bar(names + 4, height() / 2.0 - 4, width() - names - counts - 4, 8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(c.wash(c.text, 0.08F));
        painter.drawRoundedRect(bar, 2, 2);
        bar.setWidth(share_ > 0 ? std::max(2.0, bar.width() * share_) : 0);
        painter.setBrush(c.accent);
        painter.drawRoundedRect(bar, 2, 2);
    }

private:
    QString name_;
    QString count_;
    double share_ = 0;
};

SpreadChart::SpreadChart(const QString& title, const std::function<void(const std::string&)>& chosen) {
    setObjectName("triage-" + title.toLower());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(headingLabel(title, 1));
    column->addSpacing(3);
    for (size_t i = 0; i <= mostSpreadBars; ++i) {
        column->addWidget(buttons_.emplace_back(new SpreadButton));
        connect(buttons_.back(), &QAbstractButton::clicked, this,
                [this, chosen, i] { chosen(bars_[i].name); });
    }
    column->addStretch();
}

void SpreadChart::showSpread(const Spread& spread, uint64_t hands) {
    bars_ = barsOf(spread);
    for (size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setVisible(i < bars_.size());
        if (i < bars_.size()) {
            buttons_[i]->showBar(bars_[i], hands);
        }
    }
    setHidden(bars_.empty());
}

} // namespace cascade::gui
