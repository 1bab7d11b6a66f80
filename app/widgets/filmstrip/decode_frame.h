#pragma once

#include "recorder/files/problem.h"

#include <QImage>

#include <string_view>

namespace cascade::gui {

/// The picture in a stranger's `data:` URI. It goes to the PNG or the JPEG decoder and to no other, and only
/// once its header has shown it to be within the limits.
OrProblem<QImage> decodeFrame(std::string_view uri);

} // namespace cascade::gui
