#pragma once

#include "model/features/runs/run_statistics.h"

#include <functional>

namespace cascade {

/// The hands behind one figure of a run's statistics.
struct HandGroup {
    /// Not yet `printable`.
    std::string title;
    /// Is given the statistics of a single hand, so a hand belongs exactly if it counts in the figure.
    std::function<bool(const RunStatistics&)> holds;
};

HandGroup groupOf(const ScoreBand& band);
HandGroup groupOf(const RunRate& rate);
/// Those in which it fired, or all that hold it.
HandGroup groupOf(const EffectTally& effect, bool fired);
/// One for each row of `scoreTable`.
std::vector<HandGroup> groupsOf(const ScoreDistribution& scores);

/// Outcomes, highlights and events, the last in words and not by their types' names.
std::vector<RunRate> ratesInWords(const RunStatistics& statistics);

} // namespace cascade
