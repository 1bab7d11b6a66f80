#include "recorder/input/input_files.h"

#include "recorder/files/file_stamp.h"
#include "recorder/input/json_file_kind.h"
#include "recorder/input/json_source.h"
#include "recorder/input/replay_source.h"
#include "recorder/input/text_source.h"

#include <QBuffer>
#include <QDir>

#include <set>

namespace cascade {
namespace {

constexpr qint64 mostTextSearched = qint64{16} << 20U;

/// JSON shows what it is at once. Other text, or a replay whose start is damaged, may take longer.
std::string headOf(QIODevice& device) {
    std::string head = device.peek(qint64{64} << 10U).toStdString();
    return startsLikeJson(head) || head.starts_with(replay::magic)
               ? head
               : device.peek(mostTextSearched).toStdString();
}

std::unique_ptr<BlockSource> sourceFor(std::unique_ptr<QIODevice> device, Name name, bool rereadable) {
    const std::string head = headOf(*device);
    if (replay::looksLikeReplay(head)) {
        return std::make_unique<ReplaySource>(std::move(device), name, rereadable);
    }
    if (TextSource::suits(head)) {
        return std::make_unique<TextSource>(std::move(device), name);
    }
    return std::make_unique<JsonSource>(std::move(device), name, rereadable);
}

/// Lists the files of hands in and below a folder, and says what it could not look at.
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
                 .entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
            take(entry, folder);
        }
    }

private:
    void take(const QFileInfo& entry, const QFileInfo& folder) {
        static const QStringList suffixes{"json", "jsonl", "ndjson", "cascade", "txt"};
        const bool wanted = suffixes.contains(entry.suffix(), Qt::CaseInsensitive);
        if (entry.isDir()) {
            const QString target = QDir(entry.canonicalFilePath()).filePath("x").chopped(1);
            const bool leadsUp = entry.isSymLink() && (folder.canonicalFilePath() + "/").startsWith(target);
            leadsUp ? complain(entry, "is a link to a folder above it, so it was not followed",
                               Problem::Severity::Warning)
                    : enter(entry);
        } else if (!entry.exists() && (wanted || entry.suffix().isEmpty())) {
            complain(entry, "is a link to nothing");
        } else if (wanted && !entry.isFile()) {
            complain(entry, "is a pipe or a device; name it to have it read");
        } else if (wanted && holdsHands(entry)) {
            files_.push_back(entry.filePath().toStdString());
        }
    }

    bool holdsHands(const QFileInfo& entry) {
        if (entry.suffix().toLower() != "txt") {
            return kindOfJsonFile(entry.filePath().toStdString()) == JsonFileKind::Hands;
        }
        // A folder of bug reports holds notes too. One that cannot be opened is left for its reader to
        // report.
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            return true;
        }
        const std::string head = headOf(file);
        const bool namesCards = head.find("\"cards\"") != std::string::npos;
        if (TextSource::holdsReportOrLog(head) ||
            (namesCards && (startsLikeJson(head) || TextSource::suits(head)))) {
            return true;
        }
        if (entry.size() > mostTextSearched) {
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
        FolderWalk(files, problems).enter(QFileInfo(QDir::cleanPath(folder)));
        std::sort(files.begin() + static_cast<ptrdiff_t>(first), files.end());
        if (files.size() == first) {
            problems.push_back({.place = path, .cause = "holds no .json, .jsonl or .cascade files of hands"});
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

bool holdsReplay(QFile& file) { return replay::looksLikeReplay(headOf(file)); }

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
