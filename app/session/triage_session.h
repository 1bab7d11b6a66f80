#pragma once

#include "app/session/session.h"
#include "app/tasks/triage/run_triage.h"
#include "app/tasks/triage/triage_notes.h"

namespace cascade::gui {

/// The triage of the open hands, and the notes that are saved beside them.
class TriageSession : public QObject {
    Q_OBJECT

public:
    explicit TriageSession(Session& session);

    /// With the merges that the notes ask for. Null until one has finished for the hands now open.
    std::shared_ptr<const TriageRun> run() const { return run_; }
    /// Without the merges. Null unless it covers all the hands now open.
    const TriageResult* asDiagnosed() const { return diagnosed_ && !stale_ ? &diagnosed_->result : nullptr; }
    bool working() const;
    /// While wanted, triage follows the open hands however many they are; otherwise only if they are few.
    void setWanted(bool wanted);

    const TriageNotes& notes() const { return notes_; }
    void setBug(const TriageGroup& group, const BugNote& note);
    /// Both are the keys of groups.
    void merge(const std::string& group, const std::string& into);
    void unmerge(const TriageGroup& member);
    void setBookmarked(const Hand& hand, bool marked);

    /// Works out a hand's findings in the light of the others, if they have been triaged. Safe on any thread.
    std::function<std::vector<Finding>(const CheckedHand&)> diagnoser() const;

signals:
    void runChanged();
    /// A merge is about to change the run, so that a view can select the group that remains.
    void merging(const std::string& into);
    void notesChanged();
    void failed(const cascade::Problem& problem);

private:
    void refresh();
    void applyMerges();
    void loadNotes();
    void editNotes(const std::function<void(TriageNotes&)>& edit);

    Session& session_;
    std::shared_ptr<const TriageRun> diagnosed_;
    std::shared_ptr<const TriageRun> run_;
    bool wanted_ = false;
    bool stale_ = true;
    TriageNotes notes_;
    /// Empty for hands that are in no file, whose notes last as long as they are open.
    std::string notesPath_;
};

} // namespace cascade::gui
