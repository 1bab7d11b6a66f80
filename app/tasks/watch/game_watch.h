#pragma once

#include "app/tasks/options/game_fit.h"
#include "app/tasks/watch/file_watch.h"

namespace cascade {

/// Knows when the game has to be built again, and when its hands have to be checked again. The window and
/// `--watch` each do that in their own way.
class GameWatch {
public:
    /// `onDue` is called from the event loop.
    explicit GameWatch(std::function<void()> onDue);

    /// Call it before anything is read, so that a change during the check is not missed. `hands` are files or
    /// folders.
    void beginCheck(const GameFit& fit, std::vector<std::string> hands);
    bool checkIsDue() const { return checkIsDue_; }
    /// Looks now. If so, what has been checked since may be of the old files or of the new.
    bool changedDuringCheck() const;

    /// A build is due at once if the command or the sources are new, since what they were last built from is
    /// not known.
    void followSources(const GameFit& fit);
    bool buildIsDue() const { return buildIsDue_; }
    void beginBuild();
    /// Another is due if a source was saved meanwhile.
    void endBuild();

private:
    bool mattersToCheck(const std::string& file) const;
    /// Those of the sources that have changed, without editors' backups.
    std::vector<std::string> editedSources() const;

    std::function<void()> onDue_;
    FileWatch inputs_;
    FileWatch sources_;
    std::set<std::string> namedInputs_;
    std::vector<std::string> sourcePaths_;
    std::vector<std::string> resolverFiles_;
    std::string buildCommand_;
    /// A hash of each source that changed during the last build.
    std::map<std::string, size_t> changedInBuild_;
    bool building_ = false;
    bool checkIsDue_ = false;
    bool buildIsDue_ = false;
};

} // namespace cascade
