#include "recorder/input/block.h"

#include "recorder/files/read_file.h"
#include "recorder/replay/frame.h"

#include <QFile>

namespace cascade {

void Block::unload() {
    if (rereadable) {
        std::string().swap(bytes);
    }
}

OrProblem<void> Block::reload() {
    if (bytes.size() == length) {
        return {};
    }
    const std::string path(file.text());
    const auto input = openForReading(path);
    if (!input) {
        return tl::unexpected(input.error());
    }
    bytes.resize(length);
    const auto wanted = static_cast<qint64>(length);
    if (!(*input)->seek(static_cast<qint64>(offset)) || (*input)->read(bytes.data(), wanted) != wanted) {
        bytes.clear();
        return problemWith(path, "has changed since it was opened");
    }
    if (format == HandFormat::Replay) {
        const auto frame = replay::FrameHeader::parse(bytes);
        if (!frame || frame->hands != count || frame->frameBytes() != length ||
            !frame->payloadIsIntact(bytes)) {
            bytes.clear();
            return problemWith(path, "is damaged here, or has changed since it was opened");
        }
    }
    return {};
}

} // namespace cascade
