#include "model/features/runs/score_distribution.h"

#include "model/text/numbers.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace cascade {
namespace {

/// Cuts towards zero, but never across a round number such as 20,000, where a band starts.
int64_t coarsened(int64_t score) {
    constexpr int keptBits = 14;
    const uint64_t size = score < 0 ? 0 - static_cast<uint64_t>(score) : static_cast<uint64_t>(score);
    const int spare = static_cast<int>(std::bit_width(size)) - keptBits;
    if (spare <= 0) {
        return score;
    }
    uint64_t decade = 1;
    while (size / decade >= 10) {
        decade *= 10;
    }
    const uint64_t cut = std::max(size >> spare << spare, size / decade * decade);
    return static_cast<int64_t>(score < 0 ? 0 - cut : cut);
}

} // namespace

void ScoreDistribution::add(int64_t score) {
    least_ = count_ == 0 ? score : std::min(least_, score);
    most_ = count_ == 0 ? score : std::max(most_, score);
    ++count_;
    ++byScore_[coarsened(score)];
    sum_.add(score);
}

void ScoreDistribution::add(const ScoreDistribution& other) {
    if (other.count_ == 0) {
        return;
    }
    least_ = count_ == 0 ? other.least_ : std::min(least_, other.least_);
    most_ = count_ == 0 ? other.most_ : std::max(most_, other.most_);
    count_ += other.count_;
    sum_.add(other.sum_);
    for (const auto& [score, hands] : other.byScore_) {
        byScore_[score] += hands;
    }
}

std::vector<ScoreCount> ScoreDistribution::counts() const {
    std::vector<ScoreCount> sorted;
    sorted.reserve(byScore_.size());
    for (const auto& [score, hands] : byScore_) {
        sorted.push_back({std::clamp(score, least_, most_), hands});
    }
    std::ranges::sort(sorted, [](const auto& a, const auto& b) { return a.score < b.score; });
    return sorted;
}

uint64_t ScoreDistribution::scoring() const {
    const auto zero = byScore_.find(0);
    return count_ - (zero != byScore_.end() ? zero->second : 0);
}

double ScoreDistribution::standardDeviation() const {
    if (count_ < 2) {
        return 0;
    }
    const double centre = sum_.value() / static_cast<double>(count_);
    double squares = 0;
    for (const auto& [score, hands] : counts()) {
        const double distance = static_cast<double>(score) - centre;
        squares += distance * distance * static_cast<double>(hands);
    }
    return std::sqrt(squares / static_cast<double>(count_ - 1));
}

Estimate<double> ScoreDistribution::mean() const {
    const auto n = static_cast<double>(std::max<uint64_t>(count_, 1));
    const double centre = sum_.value() / n;
    const double reach = z95 * standardDeviation() / std::sqrt(n);
    return {centre, centre - reach, centre + reach};
}

Estimate<int64_t> ScoreDistribution::percentile(double share) const {
    const std::vector<ScoreCount> sorted = counts();
    const auto atRank = [&](double rank) {
        uint64_t seen = 0;
        for (const auto& [score, hands] : sorted) {
            seen += hands;
            if (static_cast<double>(seen) >= rank) {
                return score;
            }
        }
        return most_;
    };
    const double rank = static_cast<double>(count_) * share / 100;
    const double reach = z95 * std::sqrt(rank * (1 - share / 100));
    return {atRank(rank), atRank(rank - reach), atRank(rank + reach + 1)};
}

std::string ScoreBand::label() const {
    return low == high ? grouped(low) : grouped(low) + (low < 0 ? " to " : "–") + grouped(high);
}

std::vector<ScoreBand> bandsOf(const ScoreDistribution& scores) {
    constexpr int64_t largest = std::numeric_limits<int64_t>::max();
    const bool wide = scores.most() >= 10'000'000;
    std::vector<ScoreBand> bands{{std::min<int64_t>(scores.least(), -1), -1}, {0, 0}};
    for (int64_t low = 1, step = 0; low <= scores.most(); ++step) {
        // Twice, two and a half times, twice: 1, 2, 5, 10.
        const int64_t halves = wide ? 20 : (step % 3 == 1 ? 5 : 4);
        if (low > largest / halves) {
            bands.push_back({low, largest});
            break;
        }
        bands.push_back({low, low * halves / 2 - 1});
        low = bands.back().high + 1;
    }
    bands = recounted(std::move(bands), scores);
    const auto first =
        std::find_if(bands.begin() + 2, bands.end(), [](const ScoreBand& band) { return band.hands > 0; });
    const int64_t firstPositive = first != bands.end() ? first->low : largest;
    std::erase_if(bands, [&](const ScoreBand& band) { return band.hands == 0 && band.low < firstPositive; });
    return bands;
}

std::vector<ScoreBand> recounted(std::vector<ScoreBand> bands, const ScoreDistribution& scores) {
    const std::vector<ScoreCount> counts = scores.counts();
    for (ScoreBand& band : bands) {
        band.hands = 0;
        for (const auto& [score, hands] : counts) {
            band.hands += score >= band.low && score <= band.high ? hands : 0;
        }
    }
    return bands;
}

} // namespace cascade
