#pragma once

#include "app/cli/console/console.h"
#include "model/features/runs/diff_tally.h"
#include "model/features/runs/run_statistics.h"

namespace cascade::cli {

/// Scores, histogram, outcomes, events and effects.
std::string statisticsTables(const RunStatistics& statistics, Paint paint);

/// One change, with who gains and who loses by it.
std::string changeText(const std::string& title, uint64_t hands, const ScoreShift& shift,
                       const std::vector<std::string>& examples, Paint paint);

/// The `most` largest groups, with what each did to the scores.
std::string changeGroupTable(const DiffTally& tally, size_t most, Paint paint);

} // namespace cascade::cli
