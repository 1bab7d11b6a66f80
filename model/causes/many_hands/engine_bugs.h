#pragma once

#include "model/causes/engine/slips.h"
#include "model/causes/many_hands/triage_result.h"

#include <set>

namespace cascade {

/// Groups broken laws by the slip that gives them. Of the slips that fit one law's breaches, the one that
/// fits most takes those, and so on. It is explained if no other fits them all.
class EngineBugs {
public:
    /// `index` is the hand's position among the result's cases.
    void add(const std::shared_ptr<const Evaluation>& hand, uint32_t index);
    /// With their cases, but not their builds and platforms. `sample` are hands of the same input.
    std::vector<TriageGroup> groups(std::span<const std::shared_ptr<const Evaluation>> sample) const;

    /// The breaches that the same slips fit.
    struct Kind {
        std::vector<uint32_t> cases;
        EnumSet<Outcome> outcomes;
        /// Those that are set in every one of them.
        std::set<std::string> flags;
        std::shared_ptr<const Evaluation> example;
        Ruling breach;
    };
    using Kinds = std::map<std::vector<Slip>, Kind>;

private:
    /// By owner and state.
    std::map<std::pair<Name, Name>, Kinds> byLaw_;
};

} // namespace cascade
