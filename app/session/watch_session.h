#pragma once

#include "app/session/session.h"
#include "app/tasks/watch/game_watch.h"
#include "app/tasks/watch/what_moved.h"
#include "recorder/game/build_command.h"

namespace cascade::gui {

/// Keeps the verdicts current: builds the game when its sources change, checks the open hands again when
/// anything that they depend on does, and says what moved.
class WatchSession : public QObject {
    Q_OBJECT

public:
    explicit WatchSession(Session& session);

    enum class State : uint8_t {
        Current,
        /// The new verdicts are coming in, or being triaged.
        Checking,
        /// A file has changed, and a check is due. From this state on, the verdicts are stale.
        Changed,
        /// What changed could not be read, or the user stopped the check.
        NotChecked,
        Building,
        BuildFailed,
        BuildStopped,
        BuildNotAllowed
    };
    State state() const;
    bool stale() const { return state() > State::Checking; }
    /// With `BuildFailed`.
    const BuildFailure& failure() const { return *failure_; }
    /// What the last change moved; empty if there was none since the hands were opened. Not yet `printable`.
    const std::string& news() const { return news_; }
    void forgetNews() { news_.clear(); }

    /// Builds if the project says how, and then checks again.
    void buildAndCheck();
    /// While it is off, nothing is built or checked unasked.
    void setEnabled(bool enabled) { enabled_ = enabled; }

signals:
    void changed();

private:
    void advance();
    bool handsAreBusy() const;
    void build();
    void checkAgain();
    void takeStock();

    Session& session_;
    OpenHands& hands_;
    GameWatch watch_;
    CheckHistory history_;
    std::optional<BuildFailure> failure_;
    std::string news_;
    bool enabled_ = true;
    bool buildWanted_ = false;
    bool buildStopped_ = false;
    /// The verdicts are from before a change.
    bool outdated_ = false;
    bool awaitsNews_ = false;
    bool stockTaken_ = false;
};

} // namespace cascade::gui
