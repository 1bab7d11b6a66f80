#pragma once

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/json/field_dropper.h"
#include "recorder/output/hand_writer.h"

namespace cascade {

struct CopyResult {
    PassResult read;
    uint64_t written = 0;
    DropTally drops;
    /// Why the hands cannot do without a dropped field. The copy stopped there.
    std::optional<Problem> refusal;
};

/// Gives every readable hand of `pass` to `writer`, in order, and stops early if the writer fails.
/// It does not commit. The given rules of `toEmbed` become the hands' embedded ones. `toDrop` is as for
/// FieldDropper.
CopyResult copyHands(Pass pass, HandWriter& writer, const RuleBook& toEmbed = {},
                     std::span<const std::string> toDrop = {});

} // namespace cascade
