#pragma once

#include "model/causes/many_hands/standing.h"

namespace cascade {

/// What a group is described from.
struct GroupEvidence {
    const Casebook& book;
    const Standings& standings;
    std::span<const EvaluationPtr> sample;
    /// By position in the sample.
    const std::vector<HandTraits>& traits;
    const Attribution& attribution;
    const std::vector<const Signature*>& members;
};

/// Fills in the group's key, cause, rivals, remark and example. Its cases and builds are already there.
void describeGroup(const GroupEvidence& evidence, TriageGroup& group);

} // namespace cascade
