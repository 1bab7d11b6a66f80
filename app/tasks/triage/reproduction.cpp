#include "app/tasks/triage/reproduction.h"

namespace cascade {

Reproduction reproduce(const Finding& finding, const Evaluation& evaluation) {
    std::optional<Track> supposed = hypothesisTrack(finding.faults, finding.culprit, evaluation);
    const Track recorded = evaluation.trackOf(trackOf(finding.culprit, evaluation));
    // Beside a bare score the hypothesis is the only account of how it came about.
    if (!supposed || !recorded.hasEvents || finding.standing == Standing::Unexplained) {
        return {.track = std::move(supposed)};
    }
    // `compare` holds text, times and voice to a faultless animator, so for those the diagnosis is the proof.
    const bool everyCauseStaged = finding.faults.size() >= finding.causes.size();
    if (everyCauseStaged && compare(*supposed, recorded, evaluation.context(), false).agrees()) {
        return {.exact = true};
    }
    return {.track = std::move(supposed)};
}

Finding findingOfExample(const TriageGroup& group) {
    return {group.culprit, group.standing, {group.cause}, group.key, group.exampleFaults, group.condition};
}

ExampleView viewOfExample(const TriageGroup& group) {
    const Evaluation& example = *group.example;
    std::vector<Lane> lanes = example.lanes();
    Reproduction rerun = reproduce(findingOfExample(group), example);
    if (rerun.track) {
        addLane(lanes, hypothesisLaneName, std::move(*rerun.track), 0, example.context());
    }
    return {layOut(std::move(lanes)), rerun.exact};
}

} // namespace cascade
