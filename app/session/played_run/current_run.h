#pragma once

#include "app/session/played_run/played_run.h"
#include "app/session/stepping/cursor.h"

namespace cascade::gui {

/// The run of the hand that the cursor shows, read in the background.
class CurrentRun : public QObject {
    Q_OBJECT
public:
    CurrentRun(const OpenHands& hands, const Cursor& cursor, Jobs& jobs);

    /// The hand belongs to a run, which may not have been read yet.
    bool exists() const { return exists_; }
    /// Null until the run has been read. It always includes the current hand.
    const std::shared_ptr<const PlayedRun>& run() const { return run_; }
    /// Of the hand, in `run`.
    size_t position() const { return position_; }
    /// Null while `run` is.
    const PlayedHand* hand() const { return run_ ? &run_->hands[position_] : nullptr; }

signals:
    void changed();

private:
    void follow();
    bool needsReading() const;
    void read();

    const OpenHands& hands_;
    Jobs& jobs_;
    bool exists_ = false;
    /// None through a reload, when the cursor still shows a hand that has left the store.
    std::optional<HandIndex> shown_;
    std::shared_ptr<const PlayedRun> run_;
    size_t position_ = 0;

    struct Request {
        HandIndex centre = 0;
        /// How many hands were open.
        HandIndex stored = 0;
    };
    std::optional<Request> last_;
    /// A hand that was missing from its run when that was read, as when its file has changed. Reading again
    /// would not help.
    std::optional<HandIndex> unreadable_;
};

} // namespace cascade::gui
