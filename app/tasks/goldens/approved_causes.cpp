#include "app/tasks/goldens/approved_causes.h"

#include "app/tasks/triage/run_triage.h"

namespace cascade {
namespace {

std::string withoutItsTrack(const std::string& key) {
    const size_t slash = key.find('/');
    return slash != std::string::npos && std::ranges::count(culpritNames, key.substr(0, slash)) > 0
               ? key.substr(slash + 1)
               : key;
}

} // namespace

OrProblem<std::function<bool(const Evaluation&)>>
handsWithOnlyTheseCauses(Pass pass, const std::vector<std::string>& keys) {
    if (std::ranges::count(keys, "all") > 0) {
        return [](const Evaluation&) { return true; };
    }
    pass.onProblem = nullptr;
    pass.where = nullptr;
    const TriageResult triaged = runTriage(std::move(pass)).result;
    std::set<std::string> named;
    for (const std::string& key : keys) {
        const auto isIt = [&](const TriageGroup& group) {
            return withoutItsTrack(group.key) == withoutItsTrack(key);
        };
        if (std::ranges::none_of(triaged.groups, isIt)) {
            return problemWith("--cause", "no hand has the cause \"" + key + "\"");
        }
        named.insert(withoutItsTrack(key));
    }
    std::map<std::pair<Name, uint64_t>, bool> approved;
    for (const TriageGroup& group : triaged.groups) {
        // What a recording did has no bearing on the golden.
        const bool bears = group.culprit == Culprit::Golden || group.culprit == Culprit::Resolver;
        for (const uint32_t index : bears ? group.cases : std::vector<uint32_t>()) {
            const Origin& origin = triaged.cases[index].origin;
            approved.try_emplace({origin.file, origin.ordinal}, true).first->second &=
                named.contains(withoutItsTrack(group.key));
        }
    }
    return [approved](const Evaluation& evaluation) {
        const auto found = approved.find({evaluation.hand.origin.file, evaluation.hand.origin.ordinal});
        return found != approved.end() && found->second;
    };
}

} // namespace cascade
