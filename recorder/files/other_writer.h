#pragma once

#include "recorder/files/problem.h"

namespace cascade {

/// Fails if another program has the file open for writing: were it replaced, all that the program writes from
/// then on would go to the old one, which has no name. Only Linux tells, and only of processes that we may
/// look into.
OrProblem<void> requireNoOtherWriter(const std::string& path);

} // namespace cascade
