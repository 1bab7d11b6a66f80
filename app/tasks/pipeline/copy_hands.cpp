#include "app/tasks/pipeline/copy_hands.h"

#include "recorder/output/embed_rules.h"

namespace cascade {

CopyResult copyHands(Pass pass, HandWriter& writer, const RuleBook& toEmbed) {
    struct CopiedPart {
        HandBatch batch;
        uint64_t hands = 0;
    };
    std::atomic<bool> stopped = false;
    const std::atomic<bool>* cancelled = std::exchange(pass.cancelled, &stopped);
    pass.fillBlocks = true;
    CopyResult result;
    result.read = runPass<CopiedPart>(
        pass,
        [&](Evaluation& evaluation, CopiedPart& copied) {
            if (!evaluation.error) {
                embedGivenRules(evaluation.hand, toEmbed);
                writer.encode(evaluation.hand, copied.batch);
                ++copied.hands;
            }
        },
        [&](CopiedPart& copied, const Block&) {
            result.written += copied.hands;
            stopped = !writer.append(copied.batch) || (cancelled != nullptr && *cancelled);
        });
    return result;
}

} // namespace cascade
