#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/output/hand_writer.h"

namespace cascade {

struct CopyResult {
    PassResult read;
    uint64_t written = 0;
};

/// Gives every readable hand of `pass` to `writer`, in order, and stops early if the writer fails.
/// It does not commit. The given rules of `toEmbed` become the hands' embedded ones.
CopyResult copyHands(Pass pass, HandWriter& writer, const RuleBook& toEmbed = {});

} // namespace cascade
