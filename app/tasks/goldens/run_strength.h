#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "model/features/strength/strength.h"

namespace cascade {

struct StrengthRun {
    /// Its suggestions carry the goldens' embedded ruleset.
    StrengthResult result;
    PassResult read;
    /// Which ruleset the faults were planted in, in words.
    std::string rules;
    uint64_t goldens = 0;
    /// Left out, since a golden that fails already would seem to catch everything.
    uint64_t failing = 0;

    size_t missed() const;
    /// Not yet `printable`.
    std::vector<std::string> summary() const;
};

/// Tries each fault on the goldens of `pass`, or on the harness track of a hand that has none.
OrProblem<StrengthRun> runStrength(const Pass& pass);

/// A filter for a few hands of `pass` that catch every fault that all of them do: the first to catch each. A
/// hand counts with the track of `from`, which is the resolver or the harness.
OrProblem<std::function<bool(const Evaluation&)>> fewHandsAsStrong(const Pass& pass, TrackId from);

} // namespace cascade
