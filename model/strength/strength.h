#pragma once

#include "model/diagnose/evidence.h"

#include <set>

namespace cascade {

/// One way to break the rules, and whether a suite would notice.
struct MutationResult {
    FaultPtr mutation;
    /// The first golden that notices; none if no golden does.
    std::optional<std::string> caughtBy;
};

struct StrengthResult {
    /// The mutations that can change a result.
    std::vector<MutationResult> mutations;
    /// Those that changed no golden and none of the hands that were dealt to look for one.
    std::vector<std::string> harmless;
    /// The effects that could be left out altogether, and no golden would notice.
    std::vector<std::string> unpinned;
    /// Small hands, with goldens, that catch all that the suite misses.
    std::vector<Hand> suggestions;
};

/// Mutation testing for goldens: the faults that triage knows, each number off by one, and a slip of each
/// kind in each rule.
class StrengthTest {
public:
    /// `rules` supplies the effects to mutate and to deal suggestions from, beside those in the goldens.
    explicit StrengthTest(Ruleset rules);

    /// `track` must agree with the resolver. Mutations that are caught are not tried again, so a long
    /// suite gets cheaper as it goes.
    void add(const Evaluation& evaluation, TrackId track);
    StrengthResult finish();

private:
    void learn(Place place, const Effect& effect);
    void addMutation(FaultPtr mutation);

    Ruleset rules_;
    std::vector<MutationResult> mutations_;
    std::set<std::string> keys_;
    /// Of the first goldens, for the hands that are dealt.
    std::vector<RunState> states_;
    std::set<std::pair<Place, Name>> effects_;
    Trial trial_;
};

} // namespace cascade
