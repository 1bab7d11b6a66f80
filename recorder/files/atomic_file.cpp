#include "recorder/files/atomic_file.h"

#include "recorder/files/write_lock.h"

#include <QDir>
#include <QSaveFile>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace cascade {
namespace {

/// On Linux QSaveFile writes to a file without a name, which no signal can leave behind. It has a
/// temporary name only within `commit`, so signals wait for that.
class SignalsHeld {
public:
    SignalsHeld() {
        for (size_t i = 0; i < numbers.size(); ++i) {
            previous_[i] = std::signal(numbers[i], [](int number) { held = number; });
        }
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() {
        for (size_t i = 0; i < numbers.size(); ++i) {
            std::ignore = std::signal(numbers[i], previous_[i]);
        }
        if (const int number = held.exchange(0)) {
            std::ignore = std::raise(number);
        }
    }

private:
    static constexpr std::array numbers{SIGINT, SIGTERM};
    static inline std::atomic<int> held = 0;
    static inline std::mutex oneAtATime;
    std::lock_guard<std::mutex> lock_{oneAtATime};
    std::array<void (*)(int), numbers.size()> previous_{};
};

} // namespace

AtomicFile::AtomicFile(std::string path, Existing existing, FileStamp asRead)
    : path_(std::move(path)), existing_(existing), asRead_(asRead),
      file_(std::make_unique<QSaveFile>(QString::fromStdString(path_))) {
    WriteLock lock(path_);
    state_ = mayReplace(lock);
}
AtomicFile::AtomicFile(AtomicFile&&) noexcept = default;
AtomicFile& AtomicFile::operator=(AtomicFile&&) noexcept = default;
AtomicFile::~AtomicFile() = default;

OrProblem<AtomicFile> AtomicFile::create(const std::string& path, Existing existing,
                                         std::optional<FileStamp> asRead) {
    AtomicFile file(path, existing, asRead ? *asRead : FileStamp::of(path));
    // Buffered, QSaveFile would commit a file whose last flush failed.
    if (file.state_ && !file.file_->open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        file.noteFailure();
    }
    if (!file.state_) {
        return tl::unexpected(file.state_.error());
    }
    return file;
}

OrProblem<void> AtomicFile::write(std::string_view bytes) {
    if (state_ && !bytes.empty() && file_->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        noteFailure();
    }
    return state_;
}

void AtomicFile::rewind() {
    if (state_ && !file_->seek(0)) {
        noteFailure();
    }
}

OrProblem<void> AtomicFile::commit() {
    // An editor takes no lock, so the slow part comes before the last look at the file, not after it.
    syncToDisk(file_->handle());
    const SignalsHeld held;
    WriteLock lock(path_);
    state_ = state_ ? mayReplace(lock) : state_;
    if (state_ && !file_->commit()) {
        noteFailure();
    }
    return state_;
}

OrProblem<void> AtomicFile::mayReplace(WriteLock& lock) const {
    const QFileInfo target(QString::fromStdString(path_));
    if (target.exists() && !target.isFile()) {
        return problemWith(path_, "cannot be written: it is a folder or a device, not a file");
    }
    if (auto locked = existing_ == Existing::ReplaceOwnRecording ? OrProblem<void>() : lock.take(); !locked) {
        return locked;
    }
    const FileStamp now = FileStamp::of(path_);
    if (existing_ == Existing::Refuse && now != FileStamp()) {
        return problemWith(path_, "already exists; give --force to replace it");
    }
    if (now != asRead_) {
        return problemWith(
            path_, "was changed by something else in the meantime, so it was left as it is now; try again");
    }
    return {};
}

void AtomicFile::noteFailure() {
    const std::string cause = file_->error() != QFileDevice::NoError ? file_->errorString().toStdString()
                                                                     : "no space is left for it";
    state_ = problemWith(path_, "cannot be written: " + cause);
}

OrProblem<void> saveFile(const std::string& path, std::string_view content, Existing existing) {
    auto file = AtomicFile::create(path, existing);
    if (!file) {
        return tl::unexpected(file.error());
    }
    return file->write(content).and_then([&] { return file->commit(); });
}

} // namespace cascade
