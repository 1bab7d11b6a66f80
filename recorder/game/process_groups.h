#pragma once

#include <cstdint>

namespace cascade {

/// A child in a process group of its own does not get our signals. This has it ended if one of them ends us.
void endGroupOnSignals(int64_t group);
void forgetGroup(int64_t group);
/// Kills all of its processes. 0 is no group.
void endGroup(int64_t group);

} // namespace cascade
