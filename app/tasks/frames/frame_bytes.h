#pragma once

#include "recorder/files/problem.h"

#include <QByteArray>

#include <string_view>

namespace cascade {

/// Of a frame's URI.
constexpr size_t mostFrameUriBytes = size_t{512} << 10U;
/// In width and in height. Whoever decodes the picture has to hold it to this.
constexpr int mostFramePixels = 2048;

/// A frame as a picture file, which is still a stranger's and may be damaged.
struct FrameBytes {
    QByteArray bytes;
    /// "png" or "jpeg". The bytes start as that format's do.
    std::string_view format;
};

/// Takes a base64 `data:` URI of a PNG or a JPEG, and nothing else. A problem has no place.
OrProblem<FrameBytes> bytesOfFrame(std::string_view uri);

} // namespace cascade
