#include "app/widgets/shell/job_meter.h"

#include "app/widgets/look/glyphs.h"
#include "app/widgets/look/labels.h"

#include <QBoxLayout>

namespace cascade::gui {

JobMeter::JobMeter(Jobs& jobs) : jobs_(jobs) {
    constexpr int tickMs = 100;
    title_->setTextFormat(Qt::PlainText);
    bar_->setTextVisible(false);
    bar_->setFixedSize(140, 6);
    bar_->setAccessibleName("Progress");
    QToolButton* cancel = iconButton(glyphIcon(Glyph::Close), "Stop");
    cancel->setObjectName("stop-jobs");
    cancel->setFixedSize(18, 18);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_);
    row->addWidget(bar_);
    row->addWidget(cancel);
    hide();

    // It first shows after a tick, so that quick work does not flicker.
    tick_.setInterval(tickMs);
    connect(&tick_, &QTimer::timeout, this, &JobMeter::refresh);
    connect(cancel, &QToolButton::clicked, &jobs, &Jobs::cancelVisible);
    connect(&jobs, &Jobs::changed, this, [this] {
        if (!jobs_.progress()) {
            tick_.stop();
            hide();
        } else if (!tick_.isActive()) {
            tick_.start();
        }
    });
}

void JobMeter::refresh() {
    constexpr int steps = 1000;
    if (const auto progress = jobs_.progress()) {
        title_->setText(progress->title + "…");
        bar_->setMaximum(progress->fraction < 0 ? 0 : steps);
        bar_->setValue(static_cast<int>(progress->fraction * steps));
        show();
    }
}

} // namespace cascade::gui
