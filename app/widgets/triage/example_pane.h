#pragma once

#include "app/tasks/triage/run_triage.h"
#include "app/widgets/look/badge.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/timeline/timeline_view.h"

namespace cascade::gui {

/// The timeline of a group's shortest hand, at its first divergence.
class ExamplePane : public QWidget {
public:
    ExamplePane();

    /// Null for none.
    void showGroup(const TriageGroup* group);
    TimelineView& timeline() { return *timeline_; }

private:
    ElidedLabel* title_ = new ElidedLabel;
    QLabel* breaches_ = plainLabel({}, &Colours::bad);
    Badge* reproduced_ = new Badge;
    TimelineView* timeline_ = new TimelineView;
};

} // namespace cascade::gui
