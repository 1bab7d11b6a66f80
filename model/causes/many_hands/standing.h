#pragma once

#include "model/causes/many_hands/casebook.h"
#include "model/causes/many_hands/triage_result.h"

namespace cascade {

/// One group that a signature's reports belong in.
struct Attribution {
    Standing standing = Standing::Unexplained;
    /// One cause; or several that each have reports of their own, and any of which gives these.
    std::vector<uint32_t> causes;

    auto operator<=>(const Attribution&) const = default;
};

/// How far the evidence carries the chosen causes.
class Standings {
public:
    explicit Standings(const Casebook& book);

    /// One for each bug of the signature's hands.
    std::vector<Attribution> of(const Signature& signature) const;
    /// How many reports were given to the cause.
    double given(uint32_t cause) const { return tallies_[cause].reports; }

private:
    struct CauseTally {
        double reports = 0;
        /// Of the reports that could prove it.
        std::set<size_t> specs;
        std::set<int> circumstances;
    };

    /// Of the reports about a cause's effect or its number.
    struct Share {
        double own = 0;
        /// A single such report counts as none.
        double unexplained = 0;
        /// How many values the number takes among them.
        size_t values = 0;
    };

    Share shareOf(uint32_t cause) const;
    Standing earnedBy(uint32_t cause) const;
    double strikeRate(uint32_t cause) const { return given(cause) / book_.causes[cause].reach.showings; }

    const Casebook& book_;
    std::vector<CauseTally> tallies_;
    std::vector<Standing> earned_;
    std::vector<uint32_t> chosen_;
};

} // namespace cascade
