#pragma once

#include "recorder/files/file_stamp.h"
#include "recorder/files/write_lock.h"
#include "recorder/input/block.h"
#include "recorder/replay/chunk_encoder.h"

#include <QFile>

namespace cascade {

/// What to do if the file to record to is already there.
enum class OnExisting : uint8_t {
    Refuse,
    Append,
    /// Not before the first hand arrives.
    Replace
};

/// A file that grows as hands arrive, and is readable whenever its writer dies. It has one writer.
class RecordingFile {
public:
    static OrProblem<std::unique_ptr<RecordingFile>> open(const std::string& path, OnExisting existing,
                                                          HandFormat format, std::vector<Problem>& warnings);
    RecordingFile(std::string path, HandFormat format);

    /// Not while it is `full`.
    void add(const Hand& hand);
    bool full() const { return encoder_.full(); }
    size_t waiting() const { return waiting_; }
    /// Writes the hands that are `waiting`, after which they survive the process. For a replay it
    /// gives them back as a block. If it fails, the file at its path is as it was.
    OrProblem<Block> write();
    /// Makes what was written survive the machine too.
    void sync();
    /// Compacts and indexes a replay, atomically. If that fails, the file stays as it was written.
    /// `refusedInput`: a file that no hand has replaced yet is then kept.
    OrProblem<void> close(bool refusedInput);

    /// In the file, with those that were there before if it is a replay.
    uint64_t hands() const { return hands_; }

private:
    OrProblem<void> start();
    OrProblem<void> resume(std::vector<Problem>& warnings);
    OrProblem<void> resumeReplay(std::vector<Problem>& warnings);
    OrProblem<void> compact();
    bool isDisplaced() const;
    tl::unexpected<Problem> rescue();
    OrProblem<void> appendBytes(std::string_view bytes);
    tl::unexpected<Problem> writeFailure() const;

    std::string path_;
    HandFormat format_;
    WriteLock lock_;
    /// The file as we found it or last left it.
    FileStamp stamp_;
    QFile file_;
    uint64_t hands_ = 0;
    size_t waiting_ = 0;
    replay::ChunkEncoder encoder_;
    std::string lines_;
    RulesetPtr lineRules_;
};

} // namespace cascade
