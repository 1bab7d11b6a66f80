#pragma once

#include "recorder/files/file_stamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace cascade {

/// Notices when files are edited, replaced, made or deleted.
///
/// The system's notices are only a cue to look: they are lost with a file that is replaced, and they come for
/// every other file of its folder too. What counts is whether a file's stamp has changed.
class FileWatch {
public:
    /// `onChange` is called from the event loop, once the writing has paused or has gone on for a while.
    explicit FileWatch(std::function<void()> onChange);

    /// Files, which need not be there yet, or folders with all that is in them and not hidden. Changes are
    /// counted from now.
    void watch(std::vector<std::string> paths);
    /// The files that are not as they were then.
    std::vector<std::string> changedFiles() const;

private:
    struct Sight {
        /// A compiler may make its program executable only after it has written it.
        std::map<std::string, std::pair<FileStamp, bool>> files;
        /// Where one of the files could come or go.
        std::set<QString> folders;

        bool operator==(const Sight&) const = default;
    };
    Sight look() const;
    void listen();
    void lookAgain();

    std::function<void()> onChange_;
    std::vector<std::string> paths_;
    Sight atStart_;
    Sight latest_;
    /// As of the last call of `onChange_`.
    Sight told_;
    int restlessLooks_ = 0;
    /// The system would not take all the paths, so they are looked at now and then.
    bool polls_ = false;
    QFileSystemWatcher cues_;
    QTimer nextLook_;
};

} // namespace cascade
