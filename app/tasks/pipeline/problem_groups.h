#pragma once

#include "app/tasks/pipeline/pipeline.h"

namespace cascade {

/// Problems that differ only in their place.
struct ProblemGroup {
    Problem first;
    uint64_t count = 0;
};
/// Those of that severity, in the order in which they were met.
std::vector<ProblemGroup> groupByCause(const std::vector<Problem>& problems, Problem::Severity severity);

/// Whether its place is a line or a record, and not a whole file.
bool isOfOneRecord(const Problem& problem);
/// The record at the problem's place, and all with the same error or warning.
std::vector<Origin> recordsLike(const Pass& pass, const Problem& problem);

} // namespace cascade
