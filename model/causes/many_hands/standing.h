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

/// How far the evidence carries the chosen causes. One is explained if it gives its hands, enough of them
/// bear it out, most others do not contradict it, and no rival is left.
class Standings {
public:
    /// `sample` and `learned` are as for Probes.
    Standings(const Casebook& book, std::span<const EvaluationPtr> sample, const RulesetPtr& learned);

    /// One for each bug of the signature's hands.
    std::vector<Attribution> of(const Signature& signature) const;
    /// How many reports were given to the cause.
    double given(uint32_t cause) const { return tallies_[cause].reports; }
    /// The other causes that give all its reports and are not ruled out, likeliest first. Those that give the
    /// same on every hand are its other `wordings`, and the rest its `rivals`.
    const std::vector<uint32_t>& wordings(uint32_t cause) const { return tallies_[cause].wordings; }
    const std::vector<uint32_t>& rivals(uint32_t cause) const { return tallies_[cause].rivals; }

private:
    struct CauseTally {
        double reports = 0;
        /// Of the reports that could prove it.
        std::set<size_t> specs;
        std::set<int> circumstances;
        bool seenAlone = false;
        std::vector<const Signature*> members;
        std::vector<uint32_t> wordings;
        std::vector<uint32_t> rivals;
    };

    std::vector<uint32_t> substitutesFor(uint32_t cause) const;
    /// How many values the number that it fits takes among all the reports. It adds those reports to
    /// `reports`.
    size_t valuesOfItsNumber(uint32_t cause, double& reports) const;
    bool leavesItsEffectMisfiring(uint32_t cause) const;
    /// For a fault of the steps: in each of its hands one charm misfires, and they are so few that each may
    /// have a bug of its own.
    bool mayBeBugsOfSingleCharms(uint32_t cause) const;
    Standing earnedBy(uint32_t cause) const;
    double strikeRate(uint32_t cause) const { return given(cause) / book_.causes[cause].reach.showings; }

    const Casebook& book_;
    std::vector<CauseTally> tallies_;
    std::vector<Standing> earned_;
    std::vector<uint32_t> chosen_;
};

} // namespace cascade
