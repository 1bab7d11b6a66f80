#include "recorder/input/input_files.h"

#include "recorder/input/json_file_kind.h"
#include "recorder/input/json_source.h"
#include "recorder/input/replay_source.h"
#include "recorder/input/text_source.h"

#include <QBuffer>
#include <QDirIterator>

namespace cascade {
namespace {

/// A folder of bug reports holds notes too.
bool isPlainNote(const QString& path) {
    return path.endsWith(".txt", Qt::CaseInsensitive) &&
           !TextSource::suits(readSmallFile(path.toStdString()).value_or(""));
}

/// JSON shows what it is at once. Other text, or a replay whose start is damaged, may take longer.
std::string headOf(QIODevice& device) {
    std::string head = device.peek(qint64{64} << 10U).toStdString();
    return startsLikeJson(head) || head.starts_with(replay::magic)
               ? head
               : device.peek(qint64{16} << 20U).toStdString();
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
        QDirIterator entries(QDir::cleanPath(folder), {"*.json", "*.jsonl", "*.ndjson", "*.cascade", "*.txt"},
                             QDir::Files, QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            if (const QString file = entries.next();
                kindOfJsonFile(file.toStdString()) == JsonFileKind::Hands && !isPlainNote(file)) {
                files.push_back(file.toStdString());
            }
        }
        std::sort(files.begin() + static_cast<ptrdiff_t>(first), files.end());
        if (files.size() == first) {
            problems.push_back({.place = path, .cause = "holds no .json, .jsonl or .cascade files of hands"});
        }
    }
    return files;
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
