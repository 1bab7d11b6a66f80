#pragma once

#include <cstdint>
#include <string>

namespace cascade {

/// A figure from a sample, with its 95% confidence interval.
template <class Number> struct Estimate {
    Number value = 0;
    Number low = 0;
    Number high = 0;
};

/// The standard normal quantile of a two-sided 95% interval.
constexpr double z95 = 1.959963984540054;

/// `count` out of `trials`, with Wilson's interval, which stays sound for rare events.
Estimate<double> rateOf(uint64_t count, uint64_t trials);

/// "42.31%". A rate that is neither 0 nor 1 never reads as one of them.
std::string percent(double rate);
/// "1,234.5"
std::string tenths(double value);

/// A sum of scores that loses nothing, so that it does not depend on the order of adding.
/// It holds 2^32 of them.
class ScoreSum {
public:
    void add(int64_t score);
    void add(const ScoreSum& other);
    double value() const { return static_cast<double>(high_) * 0x1p32 + static_cast<double>(low_); }

private:
    int64_t high_ = 0;
    /// Below 2^32.
    int64_t low_ = 0;
};

} // namespace cascade
