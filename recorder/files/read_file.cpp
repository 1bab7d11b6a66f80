#include "recorder/files/read_file.h"

#include "model/scoring/limits.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/format.h>

#include <cstdio>

namespace cascade {

uint64_t totalSize(const std::vector<std::string>& paths) {
    uint64_t total = 0;
    for (const std::string& path : paths) {
        if (path == standardInput) {
            return 0;
        }
        total += static_cast<uint64_t>(QFileInfo(QString::fromStdString(path)).size());
    }
    return total;
}

OrProblem<std::unique_ptr<QFile>> openForReading(const std::string& path) {
    auto file = std::make_unique<QFile>(QString::fromStdString(path));
    if (!(path == standardInput ? file->open(stdin, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly))) {
        return problemWith(path, "cannot be read: " + file->errorString().toStdString());
    }
    return file;
}

OrProblem<std::string> readSmallFile(const std::string& path) {
    const auto file = openForReading(path);
    if (!file) {
        return tl::unexpected(file.error());
    }
    std::string text = (*file)->read(limits::recordBytes + 1).toStdString();
    if (text.size() > limits::recordBytes) {
        return problemWith(path,
                           fmt::format("is larger than the limit of {} MiB", limits::recordBytes >> 20U));
    }
    return text;
}

} // namespace cascade
