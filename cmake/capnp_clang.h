#pragma once

// Cap'n Proto 0.9's headers rely on reversed comparisons that Clang 16 no longer forms (P2468).
// The build and tools/lint put this header ahead of them.
#include <kj/string.h>

namespace kj {

inline bool operator==(const char* a, const StringPtr& b) { return b.operator==(StringPtr(a)); }
inline bool operator!=(const char* a, const StringPtr& b) { return b.operator!=(StringPtr(a)); }

} // namespace kj
