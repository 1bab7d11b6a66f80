#include "app/widgets/triage/example_pane.h"

#include "app/tasks/triage/reproduction.h"
#include "model/laws/law_words.h"

#include <QBoxLayout>

namespace cascade::gui {

ExamplePane::ExamplePane() {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    title_->setFont(scaledFont(font(), 1, true));
    reproduced_->setObjectName("triage-reproduced");
    timeline_->setObjectName("triage-timeline");
    breaches_->setObjectName("triage-breaches");
    breaches_->setContentsMargins(8, 2, 8, 4);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 7, 8, 0);
    heading->setSpacing(10);
    heading->addWidget(title_);
    heading->addWidget(reproduced_);
    heading->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(breaches_);
    column->addWidget(timeline_, 1);
}

void ExamplePane::showGroup(const TriageGroup* group) {
    ExampleView view = group != nullptr ? viewOfExample(*group) : ExampleView();
    title_->setText(group != nullptr ? "Example: " + displayText(group->example->hand.displayName()).left(200)
                                     : "");
    reproduced_->say(view.reproduced ? reproducedBadge : "", &Colours::good, reproducedMeaning);
    // No event shows these, since every track scores the spec as it came.
    QStringList breaches;
    for (const Ruling& breach : group != nullptr ? group->example->verdict.breaches : Rulings()) {
        breaches << shortened(displayText("≠ " + capitalised(describe(breach)) + "."), 300);
    }
    showOrHide(breaches_, breaches.mid(0, 3).join('\n'));
    const auto first = view.timeline.firstDivergence();
    timeline_->setTimeline(std::move(view.timeline));
    if (first) {
        timeline_->showRow(static_cast<int>(*first));
        timeline_->scrollTo(timeline_->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
}

} // namespace cascade::gui
