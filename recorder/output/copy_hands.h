#pragma once

#include "recorder/output/hand_writer.h"
#include "recorder/pipeline/pipeline.h"

namespace cascade {

struct CopyResult {
    PassResult read;
    uint64_t written = 0;
};

/// Gives every readable hand of `pass` to `writer`, in order, and stops early if the writer fails.
/// It does not commit.
CopyResult copyHands(Pass pass, HandWriter& writer);

/// If the user gave rules for this hand, they become its embedded ones.
void embedGivenRules(Hand& hand, const RuleBook& book);

} // namespace cascade
