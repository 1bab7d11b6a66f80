#pragma once

#include "model/causes/one_hand/evidence.h"
#include "model/causes/one_hand/trial.h"

#include <set>

namespace cascade {

/// A fault, and whether a suite would notice it.
struct TriedFault {
    FaultPtr fault;
    /// The first golden that notices; none if no golden does.
    std::optional<std::string> caughtBy;
};

struct StrengthResult {
    /// The faults that can change a result.
    std::vector<TriedFault> faults;
    /// Those that changed no golden and none of the hands that were dealt to look for one.
    std::vector<std::string> harmless;
    /// The effects that could be left out altogether, and no golden would notice.
    std::vector<std::string> unpinned;
    /// Small hands, with goldens, that catch all that the suite misses.
    std::vector<Hand> suggestions;
};

/// Tries faults on goldens: those that triage knows, each number off by one, and a slip of each
/// kind in each rule.
class StrengthTest {
public:
    /// `rules` supplies the effects to plant faults in and to deal suggestions from, beside those in the
    /// goldens.
    explicit StrengthTest(Ruleset rules);

    /// `track` must agree with the resolver. Faults that are caught are not tried again, so a long
    /// suite gets cheaper as it goes.
    /// True if it is the first to catch some fault.
    bool add(const Evaluation& evaluation, TrackId track);
    StrengthResult finish();

private:
    void learn(Place place, const Effect& effect);
    void addFault(FaultPtr fault);

    Ruleset rules_;
    std::vector<TriedFault> faults_;
    std::set<std::string> keys_;
    /// Of the first goldens, for the hands that are dealt.
    std::vector<RunState> states_;
    std::set<std::pair<Place, Name>> effects_;
    Trial trial_;
};

} // namespace cascade
