#include "app/tasks/frames/frame_bytes.h"

#include <fmt/format.h>

#include <array>

namespace cascade {
namespace {

struct PictureKind {
    std::string_view uriStart;
    std::string_view format;
    std::string_view signature;
};

constexpr std::array<PictureKind, 2> pictureKinds{{{"data:image/png;base64,", "png", "\x89PNG\r\n\x1A\n"},
                                                   {"data:image/jpeg;base64,", "jpeg", "\xFF\xD8\xFF"}}};

} // namespace

OrProblem<FrameBytes> bytesOfFrame(std::string_view uri) {
    if (uri.size() > mostFrameUriBytes) {
        return problemWith(
            "", fmt::format("the frame is larger than the limit of {} KB", mostFrameUriBytes >> 10U));
    }
    for (const PictureKind& kind : pictureKinds) {
        if (!uri.starts_with(kind.uriStart)) {
            continue;
        }
        const auto decoded =
            QByteArray::fromBase64Encoding(QByteArrayView(uri.substr(kind.uriStart.size())).toByteArray(),
                                           QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded) {
            return problemWith("", "the frame is not valid base64");
        }
        if (!decoded.decoded.startsWith(kind.signature)) {
            return problemWith("",
                               fmt::format("the frame says that it is image/{}, but is not", kind.format));
        }
        return FrameBytes{decoded.decoded, kind.format};
    }
    return problemWith("", "the frame is not a base64 data: URI of a PNG or a JPEG");
}

} // namespace cascade
