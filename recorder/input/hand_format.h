#pragma once

#include <cstdint>

namespace cascade {

enum class HandFormat : uint8_t { JsonLines, Replay };

} // namespace cascade
