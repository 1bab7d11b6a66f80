#include "recorder/files/write_lock.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace cascade {
namespace {

QString lockPathOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".lock";
}

} // namespace

WriteLock::WriteLock(std::string path)
    : path_(std::move(path)), lockPath_(lockPathOf(path_)), lock_(lockPath_) {
    // A lock is stale only once its process is gone, however long that records.
    lock_.setStaleLockTime(0);
}

OrProblem<void> WriteLock::take() {
    constexpr int timeToReplaceMs = 300;
    if (lock_.tryLock(timeToReplaceMs) || lock_.error() != QLockFile::LockFailedError) {
        return {};
    }
    return problemWith(path_, fmt::format("is being recorded to or saved by another Cascade; stop that one "
                                          "first. If none is running, delete {}",
                                          lockPath_.toStdString()));
}

} // namespace cascade
