#include "model/features/runs/estimate.h"

#include "model/text/numbers.h"

#include <fmt/format.h>

#include <cmath>

namespace cascade {

Estimate<double> rateOf(uint64_t count, uint64_t trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const auto n = static_cast<double>(trials);
    const double rate = static_cast<double>(count) / n;
    const double widening = z95 * z95 / n;
    const double centre = (rate + widening / 2) / (1 + widening);
    const double reach = z95 * std::sqrt((rate * (1 - rate) + widening / 4) / n) / (1 + widening);
    return {rate, count == 0 ? 0 : centre - reach, count == trials ? 1 : centre + reach};
}

std::string percent(double rate) {
    if (rate > 0 && rate < 0.0001) {
        return "<0.01%";
    }
    return rate < 1 && rate > 0.9999 ? ">99.99%" : fmt::format("{:.2f}%", rate * 100);
}

std::string tenths(double value) {
    if (std::abs(value) >= 1e15) {
        return fmt::format("{:.4g}", value);
    }
    const int64_t rounded = std::llround(std::abs(value) * 10);
    return fmt::format("{}{}.{}", value < 0 && rounded > 0 ? "-" : "", grouped(rounded / 10), rounded % 10);
}

void ScoreSum::add(int64_t score) {
    low_ += score & 0xFFFF'FFFF;
    high_ += (score >> 32) + (low_ >> 32);
    low_ &= 0xFFFF'FFFF;
}

void ScoreSum::add(const ScoreSum& other) {
    high_ += other.high_;
    add(other.low_);
}

} // namespace cascade
