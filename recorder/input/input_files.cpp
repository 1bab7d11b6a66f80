#include "recorder/input/input_files.h"

#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/files/file_stamp.h"
#include "recorder/input/file_head.h"
#include "recorder/input/gzip_source.h"
#include "recorder/input/json_file_kind.h"
#include "recorder/input/json_source.h"
#include "recorder/input/replay_source.h"
#include "recorder/input/text_source.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <fmt/format.h>

#include <set>
#include <utility>

namespace cascade {
namespace {

/// Gives no hands, only the reason.
class RefusedSource : public BlockSource {
public:
    RefusedSource(std::unique_ptr<QIODevice> device, Name file, std::string cause)
        : device_(std::move(device)), file_(file), cause_(std::move(cause)) {}

    bool next(Block& block) override {
        block = {.file = file_, .problems = {{.place = std::string(file_.text()), .cause = cause_}}};
        return !std::exchange(given_, true);
    }

private:
    /// Like every source it keeps its device, which a gzip source asks at the end.
    std::unique_ptr<QIODevice> device_;
    Name file_;
    std::string cause_;
    bool given_ = false;
};

std::unique_ptr<BlockSource> sourceForUnpacked(std::unique_ptr<QIODevice> device, Name name,
                                               bool rereadable) {
    const std::string head = headOf(*device);
    if (auto obstacle = obstacleIn(head)) {
        return std::make_unique<RefusedSource>(std::move(device), name, std::move(*obstacle));
    }
    if (replay::looksLikeReplay(head)) {
        return std::make_unique<ReplaySource>(std::move(device), name, rereadable);
    }
    if (TextSource::suits(head)) {
        return std::make_unique<TextSource>(std::move(device), name, head);
    }
    return std::make_unique<JsonSource>(std::move(device), name, rereadable);
}

std::unique_ptr<BlockSource> sourceFor(std::unique_ptr<QIODevice> device, Name name, bool rereadable) {
    if (!isGzip(*device)) {
        return sourceForUnpacked(std::move(device), name, rereadable);
    }
    return gzipSource(std::move(device), name, [&](std::unique_ptr<QIODevice> unpacked) {
        return sourceForUnpacked(std::move(unpacked), name, false);
    });
}

/// Such a file is read even if it shows no hands, so that its reader says what is wrong with it.
bool isNamedLikeHands(const QFileInfo& entry) {
    static const QRegularExpression name(R"(^[^.].*\.(json|jsonl|ndjson|cascade)(\.gz)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return entry.fileName().contains(name);
}

/// Lists the files of hands in and below a folder, and says what it passed over or could not look at.
class FolderWalk {
public:
    FolderWalk(std::vector<std::string>& files, std::vector<Problem>& problems)
        : files_(files), problems_(problems) {}

    void enter(const QFileInfo& folder) {
        if (!entered_.insert(folder.canonicalFilePath()).second) {
            return;
        }
        if (!folder.isReadable() || (folder.isNativePath() && !folder.isExecutable())) {
            return complain(folder, "cannot be read: permission denied");
        }
        for (const QFileInfo& entry :
             QDir(folder.filePath())
                 .entryInfoList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDir::Name)) {
            take(entry, folder);
        }
    }

    /// One warning for all of them, since a folder of reports may hold thousands of screenshots.
    void countPassedOver(const QFileInfo& folder) {
        constexpr size_t mostNamed = 5;
        const size_t count = passedOver_.size();
        if (count > mostNamed) {
            passedOver_.resize(mostNamed);
            passedOver_.push_back(counted(count - mostNamed, "other"));
        }
        if (count > 0) {
            complain(folder,
                     fmt::format("passed over {} in which no hands were seen: {}", counted(count, "file"),
                                 listed(passedOver_)),
                     Problem::Severity::Warning);
        }
    }

private:
    void take(const QFileInfo& entry, const QFileInfo& folder) {
        const bool wanted = isNamedLikeHands(entry);
        if (entry.isDir() && entry.isHidden()) {
            passedOver_.push_back(entry.filePath().toStdString() + " (a hidden folder, not opened)");
        } else if (entry.isDir()) {
            const QString target = QDir(entry.canonicalFilePath()).filePath("x").chopped(1);
            const bool leadsUp = entry.isSymLink() && (folder.canonicalFilePath() + "/").startsWith(target);
            leadsUp ? complain(entry, "is a link to a folder above it, so it was not followed",
                               Problem::Severity::Warning)
                    : enter(entry);
        } else if (!entry.exists() && !entry.isHidden() && (wanted || entry.suffix().isEmpty())) {
            complain(entry, "is a link to nothing");
        } else if (wanted && !entry.isFile()) {
            complain(entry, "is a pipe or a device; name it to have it read");
        } else if (entry.isFile() && holdsHands(entry)) {
            files_.push_back(entry.filePath().toStdString());
        } else if (entry.suffix() != "cascade-notes") {
            passedOver_.push_back(entry.filePath().toStdString());
        }
    }

    bool holdsHands(const QFileInfo& entry) {
        const std::string path = entry.filePath().toStdString();
        if (isNamedLikeHands(entry)) {
            return kindOfJsonFile(path) == JsonFileKind::Hands;
        }
        // One that cannot be opened, or that has an obstacle, is left for its reader to report.
        auto file = openForReading(path);
        if (!file) {
            return true;
        }
        const std::string head = isGzip(**file) ? headOf(*gunzipped(std::move(*file))) : headOf(**file);
        if (showsHands(head) || obstacleIn(head)) {
            return true;
        }
        if (std::ssize(head) == mostTextSearched) {
            complain(entry, "was passed over: its first 16 MiB hold no report or tagged line",
                     Problem::Severity::Warning);
        }
        return false;
    }

    void complain(const QFileInfo& entry, std::string cause,
                  Problem::Severity severity = Problem::Severity::Error) {
        problems_.push_back({entry.filePath().toStdString(), "", std::move(cause), severity});
    }

    std::vector<std::string>& files_;
    std::vector<Problem>& problems_;
    std::set<QString> entered_;
    std::vector<std::string> passedOver_;
};

} // namespace

std::vector<std::string> expandFolders(const std::vector<std::string>& paths,
                                       std::vector<Problem>& problems) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        const QString folder = QString::fromStdString(path);
        if (!QFileInfo(folder).isDir()) {
            files.push_back(path);
            continue;
        }
        const size_t first = files.size();
        const QFileInfo top(QDir::cleanPath(folder));
        FolderWalk walk(files, problems);
        walk.enter(top);
        walk.countPassedOver(top);
        std::sort(files.begin() + static_cast<ptrdiff_t>(first), files.end());
        if (files.size() == first) {
            problems.push_back({.place = path, .cause = "holds no files of hands"});
        }
    }
    return files;
}

bool isAmongInputs(const std::string& path, const std::vector<std::string>& inputs) {
    std::vector<Problem> leftToTheirReader;
    const FileStamp file = FileStamp::of(path);
    return file != FileStamp() &&
           std::ranges::any_of(expandFolders(inputs, leftToTheirReader), [&](const std::string& input) {
               return file.isSameFileAs(input == standardInput ? FileStamp::ofOpen(0) : FileStamp::of(input));
           });
}

bool holdsReplay(QFile& file) {
    // A replay is packed already, so its bytes may show unchanged in an archive.
    const std::string head = headOf(file);
    return replay::looksLikeReplay(head) && !obstacleIn(head);
}

std::unique_ptr<BlockSource> openHandsIn(std::unique_ptr<QFile> file, const std::string& path) {
    const bool stream = path == standardInput || file->isSequential();
    return sourceFor(std::move(file), Name(path == standardInput ? "stdin" : path), !stream);
}

OrProblem<std::unique_ptr<BlockSource>> openHands(const std::string& path) {
    return openForReading(path).map(
        [&](std::unique_ptr<QFile> file) { return openHandsIn(std::move(file), path); });
}

std::unique_ptr<BlockSource> openHandsInText(const std::string& text, std::string_view name) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(QByteArray::fromStdString(text));
    buffer->open(QIODevice::ReadOnly);
    return sourceFor(std::move(buffer), Name(name), false);
}

} // namespace cascade
