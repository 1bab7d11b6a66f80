#pragma once

#include "app/session/triage_session.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace cascade::gui {

/// A group's status and note. What is typed is saved after a pause, and before the group changes.
class NoteEditor : public QWidget {
public:
    explicit NoteEditor(Session& session);

    /// Null for none. The group must belong to the session's current run.
    void showGroup(const TriageGroup* group);
    /// Goes on to the build's name, for a bug that is fixed.
    void setStatus(BugStatus status);
    /// Whatever was typed and is still waiting.
    void save();

protected:
    void hideEvent(QHideEvent* /*event*/) override { save(); }

private:
    void write();
    void load();

    TriageSession& triage_;
    std::shared_ptr<const TriageRun> run_;
    const TriageGroup* group_ = nullptr;
    QComboBox* status_;
    QLineEdit* fixedIn_;
    QPlainTextEdit* note_;
    /// Runs while there is something to save.
    QTimer pause_;
};

} // namespace cascade::gui
