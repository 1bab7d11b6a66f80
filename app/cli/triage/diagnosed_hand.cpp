#include "app/cli/triage/diagnosed_hand.h"

#include "app/tasks/triage/run_triage.h"
#include "model/triage/triage.h"
#include "recorder/input/input_files.h"

namespace cascade::cli {

std::optional<DiagnosedHand> diagnoseHand(const HandOptions& options, const std::string& id,
                                          Console& console) {
    auto pass = options.makePass(console, Depth::Judge);
    auto evaluation = pass ? findHand(*pass, id, console) : std::nullopt;
    if (!evaluation) {
        return std::nullopt;
    }
    // The other hands break ties between causes. A stream cannot be read twice, and a huge run would
    // make one hand slow; then the hand speaks for itself.
    constexpr uint64_t mostBytesForContext = uint64_t{64} << 20U;
    const uint64_t bytes = totalSize(pass->paths);
    std::vector<Finding> findings;
    if (evaluation->verdict.status == Status::Diverged && bytes > 0 && bytes <= mostBytesForContext) {
        pass->onProblem = {};
        findings = runTriage(*pass).result.findingsFor(*evaluation);
    } else {
        findings = findingsAlone(*evaluation);
    }
    return DiagnosedHand{std::move(*pass), std::move(*evaluation), std::move(findings)};
}

} // namespace cascade::cli
