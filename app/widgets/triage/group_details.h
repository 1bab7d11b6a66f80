#pragma once

#include "app/widgets/look/badge.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/triage/merging.h"
#include "app/widgets/triage/note_editor.h"
#include "app/widgets/triage/report_list.h"
#include "app/widgets/triage/spread_chart.h"

#include <QPushButton>

namespace cascade::gui {

/// One group: its cause and rule, the evidence, where it strikes, its reports, and the user's status and
/// note.
class GroupDetails : public QWidget {
public:
    explicit GroupDetails(Workbench& bench);

    /// Null for none. The group must belong to the session's current run.
    void showGroup(const TriageGroup* group);
    NoteEditor& note() { return *note_; }

private:
    QLayout* makeButtons();
    QWidget* makeStory();
    QWidget* makeRule();
    SpreadChart* makeSpread(const QString& title, Name TriageCase::*field);
    void showState();

    Workbench& bench_;
    std::shared_ptr<const TriageRun> run_;
    const TriageGroup* group_ = nullptr;
    QLabel* cause_ = headingLabel({}, 1.25);
    Badge* state_ = new Badge;
    QLabel* brief_ = plainLabel({}, &Colours::quiet);
    QLabel* returned_ = plainLabel({}, &Colours::bad);
    QPushButton* shrink_ = nullptr;
    QPushButton* merge_ = nullptr;
    QWidget* rule_ = nullptr;
    QLabel* should_ = plainLabel();
    QLabel* does_ = plainLabel();
    QLabel* reasons_ = plainLabel();
    SpreadChart* builds_;
    SpreadChart* platforms_;
    QLabel* reportsTitle_ = headingLabel({}, 1);
    ReportList* reports_ = new ReportList;
    NoteEditor* note_;
    MergedList* merged_;
};

} // namespace cascade::gui
