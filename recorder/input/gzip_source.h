#pragma once

#include "recorder/input/block.h"

#include <QIODevice>

#include <functional>

namespace cascade {

/// Reads nothing away from `device`.
bool isGzip(QIODevice& device);

/// The same bytes unpacked, for a look at their start. They end early if `packed` is damaged.
std::unique_ptr<QIODevice> gunzipped(std::unique_ptr<QIODevice> packed);

using SourceMaker = std::function<std::unique_ptr<BlockSource>(std::unique_ptr<QIODevice>)>;
/// The blocks that `open` makes of the unpacked bytes, and then a Problem if those ended early.
std::unique_ptr<BlockSource> gzipSource(std::unique_ptr<QIODevice> packed, Name file,
                                        const SourceMaker& open);

} // namespace cascade
