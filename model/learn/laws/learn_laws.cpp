#include "model/learn/laws/learn_laws.h"

#include "model/learn/laws/law_search.h"

namespace cascade {

std::vector<LearnedLaw> learnLaws(std::span<const LawSighting> hands, const SideBySide& sideBySide) {
    LawJobs jobs;
    addHandJobs(hands, jobs);
    addStepJobs(hands, jobs);
    std::vector<LearnedLaw> laws(jobs.size());
    sideBySide(jobs.size(), [&](size_t i) { laws[i] = jobs[i](); });
    std::erase_if(laws, [](const LearnedLaw& own) {
        const bool ofAnEffect = !own.owner.empty() && own.owner != ofTheRun() && own.owner != ofTheHand();
        return !ofAnEffect && !own.found();
    });
    // One charm that starts again may have a law that we missed. If two do, it is the shop that allows it.
    const auto rebought = filtered(laws, [](const LearnedLaw& own) { return own.law.rebought.has_value(); });
    for (LearnedLaw& own : laws) {
        if (rebought.size() > 1 && own.law.starts) {
            own.law.rebought = rebought.front().law.rebought;
        }
    }
    return laws;
}

} // namespace cascade
