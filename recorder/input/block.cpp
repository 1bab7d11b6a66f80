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
        const size_t pictureBytes = replay::pictureBytesIn(bytes);
        const std::string_view chunk = std::string_view(bytes).substr(pictureBytes);
        const auto frame = replay::FrameHeader::parse(chunk);
        if (!frame || frame->hands != count || frame->frameBytes() != chunk.size() ||
            !frame->payloadIsIntact(chunk)) {
            bytes.clear();
            return problemWith(path, "is damaged here, or has changed since it was opened");
        }
        // Damaged pictures cost no hand.
        if (const auto first = replay::FrameHeader::parse(bytes);
            pictureBytes > 0 && first && !first->payloadIsIntact(bytes)) {
            bytes.erase(0, pictureBytes);
        }
    }
    return {};
}

} // namespace cascade
