#include "recorder/live/recording_file.h"

#include "model/text/numbers.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/json_lines.h"
#include "recorder/output/replay_writer.h"
#include "recorder/replay/chunk_scanner.h"
#include "recorder/replay/replay_summary.h"

#include <QFileInfo>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cascade {

RecordingFile::RecordingFile(std::string path, HandFormat format)
    : path_(std::move(path)), format_(format), lock_(QString::fromStdString(recordingLockPath(path_))),
      file_(QString::fromStdString(path_)) {
    // The lock is stale only once its process is gone, however long that records.
    lock_.setStaleLockTime(0);
}

OrProblem<std::unique_ptr<RecordingFile>> RecordingFile::open(const std::string& path, OnExisting existing,
                                                              HandFormat format,
                                                              std::vector<Problem>& warnings) {
    auto file = std::make_unique<RecordingFile>(path, format);
    const QFileInfo target(file->file_);
    if (target.exists() && !target.isFile()) {
        return problemWith(path, "cannot be recorded to: it is a folder or a device, not a file");
    }
    if (!file->lock_.tryLock(0)) {
        return problemWith(path, file->lock_.error() == QLockFile::LockFailedError
                                     ? "is already being recorded to; stop that recording first"
                                     : "cannot be written: its folder is missing, full or read-only");
    }
    if (file->file_.exists() && existing == OnExisting::Refuse) {
        return problemWith(path, "already exists; give --append to add to it, or --force to replace it");
    }
    const auto ready =
        file->file_.size() > 0 && existing == OnExisting::Append ? file->resume(warnings) : file->start();
    if (!ready) {
        return tl::unexpected(ready.error());
    }
    return file;
}

OrProblem<void> RecordingFile::start() {
    const std::string header = format_ == HandFormat::Replay ? replay::FileHeader{.live = true}.bytes() : "";
    if (auto saved = saveFile(path_, header, Existing::ReplaceOwnRecording); !saved) {
        return saved;
    }
    return file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ? OrProblem<void>() : writeFailure();
}

OrProblem<void> RecordingFile::resume(std::vector<Problem>& warnings) {
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return writeFailure();
    }
    const std::string head = file_.read(1 << 16).toStdString();
    if (replay::looksLikeReplay(head)) {
        format_ = HandFormat::Replay;
        return resumeReplay(warnings);
    }
    if (format_ == HandFormat::Replay) {
        return problemWith(path_, "cannot be appended to: it is not a replay");
    }
    // New hands must neither fall under the file's last ruleset nor join a line that was cut.
    const bool endsLine = file_.seek(file_.size() - 1) && file_.read(1) == "\n";
    lines_ = (endsLine ? "" : "\n") + embeddedRulesetJson(nullptr) + "\n";
    return {};
}

OrProblem<void> RecordingFile::resumeReplay(std::vector<Problem>& warnings) {
    file_.seek(0);
    const replay::Summary summary = replay::scanReplay(file_);
    hands_ = summary.hands;
    for (const replay::Damage& damage : summary.damage) {
        if (damage.kind == replay::Damage::Kind::NeedsNewerReader) {
            return problemWith(path_, damage.text());
        }
        if (damage.kind != replay::Damage::Kind::TornRecording) {
            return problemWith(path_, damage.text() + "; run cascade repair before appending to it");
        }
        warnings.push_back({path_, "",
                            "its last recorder died in the middle of a write; dropped those " +
                                counted(damage.bytes, "byte"),
                            Problem::Severity::Warning});
        if (!file_.resize(static_cast<qint64>(damage.offset))) {
            return writeFailure();
        }
    }
    // The old index stays where it is, and readers pass over it.
    const std::string header = replay::FileHeader{.live = true, .hands = hands_}.bytes();
    if (!file_.seek(0) || file_.write(header.data(), std::ssize(header)) != std::ssize(header)) {
        return writeFailure();
    }
    sync();
    return {};
}

void RecordingFile::add(const Hand& hand) {
    format_ == HandFormat::Replay ? encoder_.add(hand) : appendHandLine(lines_, lineRules_, hand);
    ++waiting_;
}

OrProblem<Block> RecordingFile::write() {
    Block block{
        .file = Name(path_), .rereadable = false, .firstOrdinal = hands_, .format = HandFormat::Replay};
    const size_t count = std::exchange(waiting_, 0);
    if (format_ == HandFormat::Replay) {
        block.bytes = replay::frameOf(replay::FrameKind::Chunk, encoder_.takeChunk().payload, hands_, count);
        block.length = block.bytes.size();
        block.count = count;
    }
    if (const auto written = appendBytes(block.count > 0 ? block.bytes : std::exchange(lines_, {}));
        !written) {
        return tl::unexpected(written.error());
    }
    hands_ += count;
    return block;
}

OrProblem<void> RecordingFile::appendBytes(std::string_view bytes) {
    const qint64 size = file_.size();
    if (file_.seek(size) && file_.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes)) {
        return {};
    }
    const auto failure = writeFailure();
    file_.resize(size);
    return failure;
}

void RecordingFile::sync() {
#ifdef _WIN32
    _commit(file_.handle());
#else
    fsync(file_.handle());
#endif
}

OrProblem<void> RecordingFile::close() {
    sync();
    if (format_ != HandFormat::Replay) {
        return {};
    }
    auto compacted = AtomicFile::create(path_, Existing::ReplaceOwnRecording);
    if (!compacted) {
        return tl::unexpected(compacted.error());
    }
    ReplayWriter writer(std::move(*compacted), path_);
    file_.seek(0);
    replay::ChunkScanner scanner(file_);
    for (auto chunk = scanner.next(); chunk && writer.addChunk(chunk->payload(), chunk->hands);) {
        chunk = scanner.next();
    }
    if (const auto damage = scanner.takeDamage(); !damage.empty()) {
        return problemWith(path_, damage.front().text());
    }
    file_.close();
    return writer.commit();
}

tl::unexpected<Problem> RecordingFile::writeFailure() const {
    return problemWith(path_, "cannot be written: " + (file_.error() != QFileDevice::NoError
                                                           ? file_.errorString().toStdString()
                                                           : "no space is left for it"));
}

} // namespace cascade
