#pragma once

#include "recorder/files/file_stamp.h"
#include "recorder/files/problem.h"

#include <memory>
#include <optional>

class QSaveFile;

namespace cascade {

class WriteLock;

/// What to do if the file is already there.
enum class Existing : uint8_t {
    Refuse,
    /// Unless it is being recorded to.
    Replace,
    /// By the recorder that holds its lock.
    ReplaceOwnRecording,
};

constexpr Existing replaceIf(bool force) { return force ? Existing::Replace : Existing::Refuse; }

/// A file that appears whole at `commit`, or not at all, however the process ends. It replaces only the
/// file that was there when the work began: if that has changed, `commit` fails and leaves it.
class AtomicFile {
public:
    /// `asRead` is for work that began before this call.
    static OrProblem<AtomicFile> create(const std::string& path, Existing existing,
                                        std::optional<FileStamp> asRead = {});
    AtomicFile(AtomicFile&&) noexcept;
    AtomicFile& operator=(AtomicFile&&) noexcept;
    ~AtomicFile();

    /// After a failure every later call fails too, so it is enough to look at `commit`.
    OrProblem<void> write(std::string_view bytes);
    /// Goes back to the first byte, to fill in a header.
    void rewind();
    OrProblem<void> commit();

private:
    AtomicFile(std::string path, Existing existing, FileStamp asRead);
    OrProblem<void> mayReplace(WriteLock& lock) const;
    void noteFailure();

    std::string path_;
    Existing existing_;
    FileStamp asRead_;
    std::unique_ptr<QSaveFile> file_;
    OrProblem<void> state_;
};

OrProblem<void> saveFile(const std::string& path, std::string_view content, Existing existing);

} // namespace cascade
