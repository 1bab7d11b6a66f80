#include "app/widgets/filmstrip/decode_frame.h"

#include "app/tasks/frames/frame_bytes.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <fmt/format.h>

#include <algorithm>

namespace cascade::gui {
namespace {

/// Text and colour profiles are compressed too, so a small picture could unpack to hundreds of megabytes.
QByteArray withPixelsOnly(const QByteArray& png) {
    constexpr qsizetype signatureBytes = 8;
    // Its length, its type and its checksum.
    constexpr qsizetype chunkBytes = 12;
    static const QByteArrayList needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray kept = png.left(signatureBytes);
    for (qsizetype at = signatureBytes; at + chunkBytes <= png.size();) {
        const qsizetype size = chunkBytes + qFromBigEndian<quint32>(png.constData() + at);
        if (needed.contains(png.mid(at + 4, 4))) {
            kept += png.mid(at, size);
        }
        at += size;
    }
    return kept;
}

} // namespace

OrProblem<QImage> decodeFrame(std::string_view uri) {
    const OrProblem<FrameBytes> file = bytesOfFrame(uri);
    if (!file) {
        return tl::unexpected(file.error());
    }
    QBuffer bytes;
    bytes.setData(file->format == "png" ? withPixelsOnly(file->bytes) : file->bytes);
    bytes.open(QIODevice::ReadOnly);
    QImageReader reader(&bytes, QByteArrayView(file->format).toByteArray());
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > mostFramePixels) {
        return problemWith("", fmt::format("the frame is {0} by {1} pixels, and the limit is {2} by {2}",
                                           size.width(), size.height(), mostFramePixels));
    }
    QImage picture = size.isEmpty() ? QImage() : reader.read();
    if (picture.isNull()) {
        return problemWith("", "the frame is damaged");
    }
    return picture;
}

} // namespace cascade::gui
