#include "recorder/live/recording_file.h"

#include "model/text/numbers.h"
#include "recorder/input/block_decoder.h"
#include "recorder/input/gzip_source.h"
#include "recorder/input/input_files.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/json_lines.h"
#include "recorder/output/replay_writer.h"
#include "recorder/replay/chunk_scanner.h"
#include "recorder/replay/replay_summary.h"

#include <QDir>
#include <QFileInfo>

namespace cascade {

namespace {

/// A .json file may as well be a ruleset, a map or a stranger's, and a line of ours would break it.
bool takesMoreLines(const std::string& path, std::string_view head) {
    if (!QString::fromStdString(path).endsWith(".json", Qt::CaseInsensitive) ||
        head.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return true;
    }
    const auto source = openHands(path);
    BlockDecoder decoder;
    ReadHand read;
    for (Block block; source && (*source)->next(block);) {
        decoder.open(block);
        for (size_t index = 0; index < block.count; ++index) {
            decoder.decode(index, read);
            if (!read.error) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

RecordingFile::RecordingFile(std::string path, HandFormat format)
    : path_(std::move(path)), format_(format), lock_(path_), file_(QString::fromStdString(path_)) {}

OrProblem<std::unique_ptr<RecordingFile>> RecordingFile::open(const std::string& path, OnExisting existing,
                                                              HandFormat format,
                                                              std::vector<Problem>& warnings) {
    auto file = std::make_unique<RecordingFile>(path, format);
    const QFileInfo target(file->file_);
    if (target.exists() && !target.isFile()) {
        return problemWith(path, "cannot be recorded to: it is a folder or a device, not a file");
    }
    if (const auto locked = file->lock_.take(); !locked) {
        return tl::unexpected(locked.error());
    }
    file->stamp_ = FileStamp::of(path);
    if (file->file_.exists() && existing == OnExisting::Refuse) {
        return problemWith(path, "already exists; give --append to add to it, or --force to replace it");
    }
    if (file->file_.exists() && existing == OnExisting::Replace) {
        return file;
    }
    const auto ready =
        file->file_.size() > 0 && existing == OnExisting::Append ? file->resume(warnings) : file->start();
    if (!ready) {
        return tl::unexpected(ready.error());
    }
    file->stamp_ = FileStamp::ofOpen(file->file_.handle());
    return file;
}

OrProblem<void> RecordingFile::start() {
    const std::string header = format_ == HandFormat::Replay ? replay::FileHeader{.live = true}.bytes() : "";
    auto saved =
        AtomicFile::create(path_, Existing::ReplaceOwnRecording, stamp_).and_then([&](AtomicFile fresh) {
            return fresh.write(header).and_then([&] { return fresh.commit(); });
        });
    if (saved && !file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return writeFailure();
    }
    if (saved) {
        stamp_ = FileStamp::ofOpen(file_.handle());
    }
    return saved;
}

OrProblem<void> RecordingFile::resume(std::vector<Problem>& warnings) {
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return writeFailure();
    }
    if (isGzip(file_)) {
        return problemWith(path_, "cannot be appended to: it is a gzip file");
    }
    const std::string head = file_.read(1 << 16).toStdString();
    if (replay::looksLikeReplay(head)) {
        format_ = HandFormat::Replay;
        return resumeReplay(warnings);
    }
    if (format_ == HandFormat::Replay) {
        return problemWith(path_, "cannot be appended to: it is not a replay");
    }
    if (!takesMoreLines(path_, head)) {
        return problemWith(path_, "cannot be appended to: it holds no hands, and may be a ruleset");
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
        block.bytes = replay::framesOf(encoder_.takeChunk().payloads(), hands_, count);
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
    if (auto started = file_.isOpen() ? OrProblem<void>() : start(); !started) {
        return started;
    }
    if (FileStamp::ofOpen(file_.handle()).size != stamp_.size) {
        return problemWith(path_, "was changed by something else while it was being recorded to");
    }
    if (!file_.seek(stamp_.size) || file_.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        const auto failure = writeFailure();
        file_.resize(stamp_.size);
        return failure;
    }
    stamp_.size += std::ssize(bytes);
    return isDisplaced() ? problemWith(path_, "was moved, replaced or deleted while it was being recorded to")
                         : OrProblem<void>();
}

bool RecordingFile::isDisplaced() const { return !FileStamp::of(path_).isSameFileAs(stamp_); }

void RecordingFile::sync() { syncToDisk(file_.handle()); }

OrProblem<void> RecordingFile::close(bool refusedInput) {
    if (!file_.isOpen() && refusedInput) {
        return {};
    }
    if (auto started = file_.isOpen() ? OrProblem<void>() : start(); !started) {
        return started;
    }
    sync();
    if (isDisplaced()) {
        return rescue();
    }
    if (FileStamp::ofOpen(file_.handle()).size != stamp_.size) {
        return problemWith(path_, "was left as something else changed it");
    }
    return (format_ == HandFormat::Replay ? compact() : OrProblem<void>()).map_error([](Problem problem) {
        problem.cause += "; it was not compacted, and the hands in it can still be read";
        return problem;
    });
}

/// What we have open may have no name left, and then goes when we do.
tl::unexpected<Problem> RecordingFile::rescue() {
    const QFileInfo original(file_);
    QString copy;
    for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number) {
        copy = original.dir().filePath(original.completeBaseName() + "-rescued-" + QString::number(number) +
                                       "." + original.suffix());
    }
    const auto saved =
        AtomicFile::create(copy.toStdString(), Existing::Refuse).and_then([&](AtomicFile rescued) {
            file_.seek(0);
            for (QByteArray bytes; !(bytes = file_.read(1 << 20)).isEmpty();) {
                std::ignore = rescued.write({bytes.constData(), static_cast<size_t>(bytes.size())});
            }
            return rescued.commit();
        });
    return problemWith(path_, "is no longer the file that was being recorded to; " +
                                  (saved ? "its hands are in " + copy.toStdString() : saved.error().text()));
}

OrProblem<void> RecordingFile::compact() {
    auto compacted =
        AtomicFile::create(path_, Existing::ReplaceOwnRecording, FileStamp::ofOpen(file_.handle()));
    if (!compacted) {
        return tl::unexpected(compacted.error());
    }
    ReplayWriter writer(std::move(*compacted), path_);
    file_.seek(0);
    replay::ChunkScanner scanner(file_);
    for (auto chunk = scanner.next(); chunk && writer.addChunk(chunk->payloads(), chunk->hands);) {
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
