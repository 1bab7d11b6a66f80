#pragma once

#include "model/features/runs/run_statistics.h"

/// A run's figures as text, the same for a terminal and for the window. Not yet `printable`.
namespace cascade {

struct StatisticsTable {
    struct Column {
        std::string heading;
        bool numeric = false;
    };
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
};

/// "1,000 hands: 43.10% win, and the mean score is 312.4."
std::string headlineOf(const RunStatistics& statistics);
/// Without rows if there are no scores.
StatisticsTable scoreTable(const ScoreDistribution& scores);
StatisticsTable rateTable(const std::string& heading, const std::vector<RunRate>& rates);
StatisticsTable effectTable(const RunStatistics& statistics);

} // namespace cascade
