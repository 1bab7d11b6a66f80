#pragma once

#include "app/session/stepping/cursor.h"
#include "app/session/what_if/draft.h"

namespace cascade::gui {

/// Edits to a copy of the current hand, shown as one more lane. Each hand keeps its own edits for as
/// long as the window is open. A hand that is typed in has no original, so it is edited itself.
class WhatIf : public QObject {
    Q_OBJECT
public:
    WhatIf(const OpenHands& hands, Cursor& cursor);

    const Draft& draft() const { return history_->drafts[history_->at]; }
    /// Where the ids that can be added come from.
    Catalogue catalogue() const;
    bool typing() const { return history_ == &typed_; }
    /// There is a hand, and it differs from what was recorded.
    bool edited() const { return typing() || draft() != history_->drafts.front(); }

    /// One step of undo. Nothing changes if it fails.
    Edited edit(const std::function<Edited(Draft&)>& change);
    /// Starts from nothing. Undo brings back the hand typed before.
    void newHand();
    /// Shows the typed hand again, after another was chosen.
    void resumeTyping();
    /// Back to the recorded hand; this too can be undone.
    void discard();
    bool canUndo() const { return history_->at > 0; }
    bool canRedo() const { return history_->at + 1 < history_->drafts.size(); }
    void undo();
    void redo();

    /// What the table and the explanations are about: the edited hand if it scores, else the current
    /// one. Null if there is none.
    CheckedHandPtr subject() const { return subjectLane() > 0 ? result_ : cursor_.shared(); }
    size_t subjectLane() const;
    /// "3,330 (-167)", "3,330 (-167), assumed" or "no score"; empty without edits.
    std::string outcome() const;

    /// The edited hand as a record, or else the current one.
    Hand record() const;
    /// A hand was typed in and has not been saved since.
    bool hasUnsavedHand() const;
    void markSaved(const Draft& draft);

signals:
    void changed();

private:
    struct History {
        std::vector<Draft> drafts{Draft()};
        size_t at = 0;
    };
    void followHand();
    void push(Draft draft);
    void apply();
    void showResult(CheckedHandPtr result);

    const OpenHands& hands_;
    Cursor& cursor_;
    std::map<std::string, History> histories_;
    History typed_;
    History* history_ = &histories_[""];
    /// The hand beside which the typed one was begun, without its tracks. It settles the ruleset.
    Hand typedSetting_;
    std::optional<Draft> saved_;
    CheckedHandPtr result_;
    uint64_t request_ = 0;
};

} // namespace cascade::gui
