#include "app/tasks/pipeline/copy_hands.h"

#include "recorder/output/embed_rules.h"

namespace cascade {

CopyResult copyHands(Pass pass, HandWriter& writer, const RuleBook& toEmbed,
                     std::span<const std::string> toDrop) {
    struct CopiedPart {
        HandBatch batch;
        uint64_t hands = 0;
        std::unique_ptr<FieldDropper> dropper;
        std::optional<Problem> refusal;
    };
    std::atomic<bool> stopped = false;
    const std::atomic<bool>* cancelled = std::exchange(pass.cancelled, &stopped);
    pass.fillBlocks = true;
    CopyResult result;
    result.read = runPass<CopiedPart>(
        pass,
        [&](Evaluation& evaluation, CopiedPart& copied) {
            if (evaluation.error || copied.refusal) {
                return;
            }
            Hand& hand = evaluation.hand;
            embedGivenRules(hand, toEmbed);
            if (!toDrop.empty() && !copied.dropper) {
                copied.dropper = std::make_unique<FieldDropper>(toDrop);
            }
            if (const auto dropped = copied.dropper ? copied.dropper->dropFrom(hand) : OrProblem<void>();
                !dropped) {
                copied.refusal = dropped.error();
                return;
            }
            writer.encode(hand, copied.batch);
            ++copied.hands;
        },
        [&](CopiedPart& copied, const Block&) {
            if (result.refusal) {
                return;
            }
            result.written += copied.hands;
            result.refusal = copied.refusal;
            if (copied.dropper) {
                result.drops.add(copied.dropper->tally());
            }
            stopped = result.refusal || !writer.append(copied.batch) || (cancelled != nullptr && *cancelled);
        });
    return result;
}

} // namespace cascade
