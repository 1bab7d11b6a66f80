#pragma once

#include "model/hand/aside.h"

#include <cmath>
#include <string_view>

/// Games had fields named `speed`, `preview` and `frame` before we did. A value of our type is ours, and any
/// other stays theirs.
namespace cascade {

inline bool isSpeed(double number) { return number > 0 && std::isfinite(number); }
inline bool isFrame(std::string_view text) { return text.starts_with("data:"); }

/// Whether a member that an earlier release set aside is one that a record's reader now takes.
bool isOursNow(const Aside& aside);

} // namespace cascade
