#pragma once

#include "app/tasks/goldens/run_comparison.h"

namespace cascade {

/// A's version of one of the comparison's hands, changed by these of its causes and not by the others. None
/// unless all its causes together give B's version.
std::optional<Track> changedBy(const std::set<uint32_t>& causes, const RunComparison& comparison,
                               uint32_t hand, const HandVersions& versions);

/// For hands with several causes: adds to each cause's shift what it alone does to the score. Otherwise a
/// charm that got stronger would show losers, in the hands where another got weaker. A hand whose causes
/// cannot be taken apart adds to no shift.
void addOwnShifts(std::span<const uint32_t> hands, const Pass& pass, RunComparison& comparison);

} // namespace cascade
