#pragma once

#include "app/session/triage_session.h"
#include "app/widgets/shell/workbench.h"

#include <QWidget>

namespace cascade::gui {

/// Asks which other group of the session's run `group` is one bug with, and merges it into that.
void askToMerge(Workbench& bench, const TriageGroup& group);

/// The groups that were merged into one, each with a button that takes it out again. Hidden if there are
/// none.
class MergedList : public QWidget {
public:
    explicit MergedList(TriageSession& triage);

    /// Null for none. The group must belong to the session's current run.
    void showGroup(const TriageGroup* group);

private:
    TriageSession& triage_;
    QWidget* rows_ = nullptr;
};

} // namespace cascade::gui
