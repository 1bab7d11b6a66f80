#pragma once

#include "model/reference/audit.h"

namespace cascade {

/// Settles open conventions from many hands.
///
/// A hand votes against a value if it adds up, but under no allowed conventions that have this value. That
/// depends on the hand alone, so neither the order of the hands nor how they are split into parts matters.
/// The values with the fewest votes against them win.
///
/// One vote is enough to rule a value out while another has none. So votes are counted in full only for a
/// **contested** convention, which has some against every value.
class ConventionPoll {
public:
    ConventionPoll() = default;
    explicit ConventionPoll(const AllowedConventions& open, OpenConventions countedInFull = {})
        : open_(open), countedInFull_(countedInFull) {}

    /// `atStake` are the conventions that this hand is asked about.
    void add(Auditor& hand, OpenConventions atStake);
    void add(const ConventionPoll& other);

    OpenConventions contested() const;
    /// Whether every contested convention was counted in full.
    bool conclusive() const { return (contested() & ~countedInFull_).none(); }
    /// For going through the same hands again, and more: it counts what is contested afresh, and in full.
    ConventionPoll again() const;

    /// Narrows these of the conventions in `allowed` to their winners.
    void narrow(OpenConventions which, AllowedConventions& allowed) const;
    size_t against(size_t convention, size_t value) const { return against_[convention][value]; }

private:
    static constexpr size_t mostValues = 3;
    std::span<const size_t> votesOn(size_t convention) const;

    /// Its `likeliest` follows the hands, since the next one is mostly like the last.
    AllowedConventions open_;
    OpenConventions countedInFull_;
    std::array<std::array<size_t, mostValues>, conventionCount> against_{};
};

} // namespace cascade
