#pragma once

#include "model/reference/audit.h"

namespace cascade {

/// Settles the open conventions from many hands. A hand that adds up under no reading has no vote.
class ConventionPoll {
public:
    struct Voter {
        const HandSpec* spec = nullptr;
        const Track* track = nullptr;
        const Track* ui = nullptr;
    };

    /// Only what `start` leaves open is polled.
    explicit ConventionPoll(std::span<const Voter> voters, const Readings& start = AuditTerms().readings);

    /// Without the values that the hands rule out.
    const Readings& readings() const { return readings_; }
    /// How many hands add up only with another value of this convention.
    size_t against(size_t convention, size_t value) const { return against_[convention][value]; }

private:
    bool rulesOut(size_t convention, size_t value) const;

    Readings readings_;
    std::array<std::array<size_t, 8>, conventionCount> against_{};
};

} // namespace cascade
