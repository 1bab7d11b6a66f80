#pragma once

#include "app/session/triage/triage_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace cascade::gui {

class TimelineView;

/// One group: its cause and facts, the user's status and note, and its example beside the hypothesis.
class GroupDetails : public QWidget {
public:
    /// `buttons` stand under the facts.
    GroupDetails(TriageSession& triage, const QList<QWidget*>& buttons);

    /// Null for none. The group must belong to the session's current run.
    void showGroup(const TriageGroup* group);
    /// For the page to place, since it needs the whole width.
    TimelineView* timeline() const { return timeline_; }

private:
    void showFacts();
    void saveNote();

    TriageSession& triage_;
    std::shared_ptr<const TriageRun> run_;
    const TriageGroup* group_ = nullptr;
    QLabel* cause_;
    QLabel* facts_;
    QComboBox* status_;
    QLineEdit* fixedIn_;
    QLineEdit* note_;
    TimelineView* timeline_;
};

} // namespace cascade::gui
