#include "app/tasks/triage/diagnose_hand.h"

#include "app/tasks/triage/run_triage.h"
#include "model/causes/many_hands/shrink.h"
#include "model/causes/many_hands/triage.h"
#include "recorder/files/read_file.h"
#include "recorder/output/embed_rules.h"

namespace cascade {
namespace {

bool tooManyToTriage(const CheckTally& tally) {
    constexpr uint64_t mostHands = 100'000;
    constexpr uint64_t mostDiverging = 10'000;
    return tally.hands() > mostHands || tally.count(Status::Diverged) > mostDiverging;
}

OrProblem<Hand> withItsRules(Shrunk shrunk, const Evaluation& evaluation, const CheckSettings& settings) {
    if (!shrunk) {
        return problemWith(evaluation.hand.displayName(), "cannot be shrunk: " + shrunk.error());
    }
    shrunk->embeddedRules = evaluation.hand.embeddedRules;
    embedGivenRules(*shrunk, settings.rules);
    return std::move(*shrunk);
}

CheckTally tallyUpToTheLimit(Pass pass) {
    CheckTally tally;
    std::atomic<bool> tooMany = false;
    pass.cancelled = &tooMany;
    runPass<CheckTally>(
        pass, [](const Evaluation& evaluation, CheckTally& part) { part.add(evaluation); },
        [&](const CheckTally& part, const Block&) {
            tally.add(part);
            tooMany = tooManyToTriage(tally);
        });
    return tally;
}

} // namespace

bool isWorthTriaging(const CheckTally& tally) {
    return tally.count(Status::Diverged) > 0 && !tooManyToTriage(tally);
}

std::vector<Finding> findingsOf(const Evaluation& evaluation, const TriageResult* run) {
    std::vector<Finding> findings = run != nullptr ? run->findingsFor(evaluation) : std::vector<Finding>();
    return findings.empty() ? findingsAlone(evaluation) : findings;
}

std::optional<TriageResult> triageIfWorthIt(Pass pass) {
    pass.onProblem = {};
    return isWorthTriaging(tallyUpToTheLimit(pass)) ? std::optional(runTriage(pass).result) : std::nullopt;
}

std::vector<Finding> findingsAmong(const Pass& pass, const Evaluation& evaluation) {
    const auto run = evaluation.verdict.status == Status::Diverged ? triageIfWorthIt(pass) : std::nullopt;
    return findingsOf(evaluation, run ? &*run : nullptr);
}

std::string sentenceOf(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text += (text.empty() ? "" : " ") + finding.sentence();
    }
    return text;
}

OrProblem<Hand> shrinkFinding(const Evaluation& evaluation, const std::vector<Finding>& findings,
                              const CheckSettings& settings) {
    return withItsRules(shrinkDiagnosed(evaluation, findings, settings), evaluation, settings);
}

OrProblem<Hand> shrinkBetweenBuilds(const Evaluation& evaluation, const CheckSettings& right,
                                    const CheckSettings& wrong) {
    return withItsRules(shrinkBetween(evaluation, right, wrong), evaluation, right);
}

} // namespace cascade
