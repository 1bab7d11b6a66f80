#pragma once

#include "app/cli/console/console.h"
#include "app/tasks/goldens/rejections.h"
#include "model/features/runs/run_statistics.h"

namespace cascade::cli {

/// Scores, histogram, outcomes, events and effects.
std::string statisticsTables(const RunStatistics& statistics, Paint paint);

/// The first `most` causes, with what each did to the scores. `withKeys` is for those who have to name one.
std::string causeTable(const RunComparison& comparison, size_t most, Paint paint, bool withKeys = false,
                       const Rejections& rejections = {});

/// The hands that differ, kept until their causes are known.
class ChangeLines {
public:
    ComparisonTerms collecting();
    /// `hand` is a position among the comparison's.
    std::string lineFor(const RunComparison& comparison, uint32_t hand) const;

private:
    std::deque<std::pair<std::string, HandChange>> hands_;
};

} // namespace cascade::cli
