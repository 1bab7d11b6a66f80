#pragma once

#include "recorder/input/block.h"
#include "recorder/replay/chunk_encoder.h"

#include <QFile>
#include <QLockFile>

namespace cascade {

/// What to do if the file to record to is already there.
enum class OnExisting : uint8_t { Refuse, Append, Replace };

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
    /// gives them back as a block. If it fails, the file is as it was.
    OrProblem<Block> write();
    /// Makes what was written survive the machine too.
    void sync();
    /// Compacts and indexes a replay, atomically. If that fails, the file stays as it was written.
    OrProblem<void> close();

    /// In the file, with those that were there before if it is a replay.
    uint64_t hands() const { return hands_; }

private:
    OrProblem<void> start();
    OrProblem<void> resume(std::vector<Problem>& warnings);
    OrProblem<void> resumeReplay(std::vector<Problem>& warnings);
    OrProblem<void> appendBytes(std::string_view bytes);
    tl::unexpected<Problem> writeFailure() const;

    std::string path_;
    HandFormat format_;
    QLockFile lock_;
    QFile file_;
    uint64_t hands_ = 0;
    size_t waiting_ = 0;
    replay::ChunkEncoder encoder_;
    std::string lines_;
    RulesetPtr lineRules_;
};

} // namespace cascade
