#include "app/session/hands/file_watch.h"

#include <QDirIterator>
#include <QFileInfo>

namespace cascade::gui {

FileWatch::FileWatch(OpenHands& hands) : hands_(hands) {
    constexpr int settleMs = 250;
    settle_.setSingleShot(true);
    settle_.setInterval(settleMs);
    // A file that is written without pause must still be reloaded now and then.
    const auto changed = [this] {
        if (!settle_.isActive()) {
            settle_.start();
        }
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, changed);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, changed);
    connect(&settle_, &QTimer::timeout, this,
            [this] { hands_.loading() ? settle_.start() : hands_.reload(); });
    connect(&hands, &OpenHands::reset, this, [this] {
        settle_.stop();
        if (const QStringList old = watcher_.files() + watcher_.directories(); !old.empty()) {
            watcher_.removePaths(old);
        }
        watch();
    });
    connect(&hands, &OpenHands::loaded, this, &FileWatch::watch);
    connect(&hands, &OpenHands::refused, this, &FileWatch::watch);
}

void FileWatch::setEnabled(bool enabled) {
    enabled_ = enabled;
    watcher_.blockSignals(!enabled);
    settle_.stop();
    watch();
}

void FileWatch::watch() {
    constexpr size_t mostFiles = 512;
    if (!enabled_) {
        return;
    }
    const GameFit& fit = hands_.fit();
    std::vector<std::string> paths = hands_.paths();
    for (const Name file : hands_.store().files()) {
        const auto holdsIt = [&](const std::string& folder) { return file.text().starts_with(folder); };
        if (paths.size() < mostFiles && std::any_of(hands_.paths().begin(), hands_.paths().end(), holdsIt)) {
            paths.emplace_back(file.text());
        }
    }
    std::vector<std::string> fitPaths = fit.goldenPaths;
    fitPaths.insert(fitPaths.begin(), {fit.rulesPath, fit.mapPath});
    std::erase(fitPaths, "");
    const size_t limit = paths.size() + mostFiles;
    for (const std::string& path : fitPaths) {
        paths.push_back(path);
        // A folder's watch does not see a file in it being edited in place.
        QDirIterator inside(QString::fromStdString(path), {"*.json", "*.jsonl", "*.ndjson", "*.cascade"},
                            QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        while (paths.size() < limit && inside.hasNext()) {
            paths.push_back(inside.next().toStdString());
        }
    }
    for (const std::string& path : paths) {
        const QFileInfo file(QString::fromStdString(path));
        if (file.isNativePath() && (file.isFile() || file.isDir())) {
            watcher_.addPath(file.filePath());
        }
    }
}

} // namespace cascade::gui
