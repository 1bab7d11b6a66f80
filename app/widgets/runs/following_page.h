#pragma once

#include "app/widgets/shell/workbench.h"

namespace cascade::gui {

/// A page about the open hands that is worked out only while it is in view.
class FollowingPage : public QWidget {
    Q_OBJECT
protected:
    explicit FollowingPage(Workbench& bench);

    /// The open hands are no longer those that the page shows.
    virtual void forget() = 0;
    /// There are open hands, all loaded, and the page is in view.
    virtual void workOut() = 0;
    virtual bool worksWithoutHands() const { return false; }
    /// Forgets, and works the page out again once it can.
    void startOver();
    /// For a job that was cancelled: the page is worked out when it next comes into view.
    void markStale() { stale_ = true; }
    void showEvent(QShowEvent* event) override;

    Workbench& bench() const { return bench_; }
    OpenHands& openHands() const { return bench_.session().hands(); }
    Jobs& jobs() const { return bench_.session().jobs(); }

private:
    void catchUp();

    Workbench& bench_;
    bool stale_ = true;
};

} // namespace cascade::gui
