#pragma once

#include "model/features/runs/estimate.h"

#include <array>
#include <unordered_map>
#include <vector>

namespace cascade {

inline constexpr std::array reportedPercentiles{5.0, 25.0, 50.0, 75.0, 90.0, 99.0, 99.9};

struct ScoreCount {
    int64_t score = 0;
    uint64_t hands = 0;
};

/// How often each score came up, in bounded memory: scores below 16,384 exactly, larger ones cut to
/// 14 binary digits (0.013%). The mean, least and most are exact. Parts add up to the whole in any order.
class ScoreDistribution {
public:
    void add(int64_t score);
    void add(const ScoreDistribution& other);

    uint64_t count() const { return count_; }
    int64_t least() const { return least_; }
    int64_t most() const { return most_; }
    Estimate<double> mean() const;
    double standardDeviation() const;
    /// The lowest score that `share` percent of hands do not exceed; its interval is from the ranks.
    Estimate<int64_t> percentile(double share) const;
    /// Ascending.
    std::vector<ScoreCount> counts() const;
    /// Without the hands that scored 0.
    uint64_t scoring() const;

private:
    std::unordered_map<int64_t, uint64_t> byScore_;
    ScoreSum sum_;
    uint64_t count_ = 0;
    int64_t least_ = 0;
    int64_t most_ = 0;
};

/// Scores from `low` to `high`, both included.
struct ScoreBand {
    int64_t low = 0;
    int64_t high = 0;
    uint64_t hands = 0;

    /// "0", "100–199"
    std::string label() const;
};

/// A histogram's bands: below 0, 0, then steps of 1, 2, 5, 10 or, for a wide spread, of 1, 10, 100.
/// Empty ones at either end, and between 0 and the first score, are left out.
std::vector<ScoreBand> bandsOf(const ScoreDistribution& scores);
/// The same bands, counting other scores.
std::vector<ScoreBand> recounted(std::vector<ScoreBand> bands, const ScoreDistribution& scores);

} // namespace cascade
