#include "app/tasks/watch/file_watch.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <algorithm>
#include <utility>

namespace cascade {
namespace {

/// Longer than the gaps in one save, and too short to be felt.
constexpr int pauseInWritingMs = 75;
/// A recording that is written without pause is still taken up about once a second.
constexpr int mostRestlessLooks = 12;
constexpr int pollingMs = 1000;
/// Each takes one of the user's inotify watches, of which there may be only 8,192, or on macOS a descriptor.
constexpr qsizetype mostCues = 1024;
/// Looking at so many takes about a tenth of a second.
constexpr size_t mostWatched = 20'000;

QString nearestFolderAbove(const QFileInfo& file) {
    QFileInfo folder(file.absolutePath());
    while (!folder.isDir() && !folder.isRoot()) {
        folder = QFileInfo(folder.absolutePath());
    }
    return folder.filePath();
}

} // namespace

FileWatch::FileWatch(std::function<void()> onChange) : onChange_(std::move(onChange)) {
    nextLook_.setSingleShot(true);
    const auto lookSoon = [this] {
        if (!nextLook_.isActive()) {
            nextLook_.start(pauseInWritingMs);
        }
    };
    QObject::connect(&cues_, &QFileSystemWatcher::fileChanged, &nextLook_, lookSoon);
    QObject::connect(&cues_, &QFileSystemWatcher::directoryChanged, &nextLook_, lookSoon);
    QObject::connect(&nextLook_, &QTimer::timeout, &cues_, [this] { lookAgain(); });
}

void FileWatch::watch(std::vector<std::string> paths) {
    paths_ = std::move(paths);
    atStart_ = told_ = latest_ = look();
    listen();
}

FileWatch::Sight FileWatch::look() const {
    Sight sight;
    const auto note = [&](const QFileInfo& entry) {
        if (entry.isDir()) {
            sight.folders.insert(entry.absoluteFilePath());
        } else if (entry.isFile()) {
            const std::string path = entry.absoluteFilePath().toStdString();
            sight.files.try_emplace(path, FileStamp::of(path), entry.isExecutable());
        }
    };
    for (const std::string& path : paths_) {
        const QFileInfo named(QString::fromStdString(path));
        if (path.empty() || !named.isNativePath()) {
            continue;
        }
        note(named);
        sight.folders.insert(nearestFolderAbove(named));
        if (named.isSymLink()) {
            sight.folders.insert(nearestFolderAbove(QFileInfo(named.symLinkTarget())));
        }
        QDirIterator inside(named.filePath(), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
        for (size_t met = 0; met < mostWatched && inside.hasNext(); ++met) {
            note(inside.nextFileInfo());
        }
    }
    return sight;
}

void FileWatch::listen() {
    if (const QStringList old = cues_.files() + cues_.directories(); !old.empty()) {
        cues_.removePaths(old);
    }
    QStringList paths(latest_.folders.begin(), latest_.folders.end());
    for (const auto& [path, state] : latest_.files) {
        paths << QString::fromStdString(path);
    }
    const bool someRefused = !paths.empty() && !cues_.addPaths(paths.mid(0, mostCues)).empty();
    polls_ = someRefused || paths.size() > mostCues;
    // Something may have changed between looking and listening.
    nextLook_.start(pauseInWritingMs);
}

void FileWatch::lookAgain() {
    QElapsedTimer looking;
    looking.start();
    if (Sight now = look(); now != latest_) {
        latest_ = std::move(now);
        listen();
        if (++restlessLooks_ < mostRestlessLooks) {
            return;
        }
    } else if (polls_) {
        // A large folder must not take more than a twentieth of the window's time.
        nextLook_.start(std::max(pollingMs, 20 * static_cast<int>(looking.elapsed())));
    }
    restlessLooks_ = 0;
    if (told_.files != latest_.files) {
        told_ = latest_;
        onChange_();
    }
}

std::vector<std::string> FileWatch::changedFiles() const {
    std::vector<std::string> changed;
    auto gone = atStart_.files;
    for (const auto& [path, state] : look().files) {
        if (const auto earlier = gone.extract(path); !earlier || earlier.mapped() != state) {
            changed.push_back(path);
        }
    }
    for (const auto& [path, state] : gone) {
        changed.push_back(path);
    }
    return changed;
}

} // namespace cascade
