#include "model/features/runs/change_cause.h"

#include "model/causes/faults/catalog.h"
#include "model/causes/faults/rule_faults.h"
#include "model/words/divergence_words.h"

#include <fmt/format.h>

namespace cascade {
namespace {

ChangeCause unworded(const TriageGroup& group) {
    ChangeCause cause{
        group.key.substr(group.key.find('/') + 1), {}, group.subject, group.standing == Standing::Explained};
    const FaultPtr* own =
        firstWhere(group.exampleFaults, [&](const FaultPtr& fault) { return fault->key() == cause.key; });
    cause.fault = own != nullptr && (*own)->kind->bend != nullptr ? *own : nullptr;
    return cause;
}

std::string oldToNew(const TriageGroup& group, const std::string& before, const std::string& after) {
    return fmt::format("{}{}: {} → {}", group.standing == Standing::Explained ? "" : "perhaps ",
                       effectName(group.subject->place, group.subject->id), before, after);
}

/// Neither side is the wrong one.
std::string unexplainedChange(const TriageGroup& group) {
    if (group.subject) {
        return effectName(group.subject->place, group.subject->id) +
               " fires otherwise, by no rule that was found";
    }
    if (!group.symptom) {
        return group.cause;
    }
    const Symptom& at = *group.symptom;
    const std::string whatTheyShare = group.cause.substr(group.plainCause.size());
    return "unexplained: they first differ at " + topicOf(at.kind, at.field, at.type) + whatTheyShare;
}

} // namespace

ChangeCause changeFrom(const TriageGroup& group) {
    ChangeCause cause = unworded(group);
    if (group.standing == Standing::Unexplained) {
        cause.title = unexplainedChange(group);
    } else if (!group.ruleBefore.empty()) {
        cause.title = oldToNew(group, group.ruleBefore, group.ruleAfter);
    } else {
        cause.title = (cause.explained ? "now " : "perhaps now ") + group.cause;
    }
    return cause;
}

std::vector<ChangeCause> editsBetween(const Ruleset& before, const Ruleset& after) {
    std::vector<ChangeCause> edits;
    for (const Place place : allPlaces) {
        for (const auto& [id, amounts] : before.at(place)) {
            const Rule old = *ruleOf(before, place, id);
            if (const auto rule = ruleOf(after, place, id); rule && rule != old) {
                const FaultPtr fault = shared(wrongRule(place, id, old, *rule, assumes::slip, nullptr));
                edits.push_back({fault->key(),
                                 fmt::format("{}: {} → {}", effectName(place, id), fault->rule->before,
                                             fault->rule->after),
                                 Subject{place, id}, true, fault});
            }
        }
    }
    return edits;
}

ChangeCause changeUndoing(const TriageGroup& group) {
    ChangeCause cause = unworded(group);
    const FaultPtr undone = std::exchange(cause.fault, nullptr);
    if (group.standing == Standing::Unexplained) {
        cause.title = unexplainedChange(group);
    } else if (undone && !group.ruleBefore.empty()) {
        cause.title = oldToNew(group, group.ruleAfter, group.ruleBefore);
        cause.fault =
            shared(undone->changesRule()
                       ? wrongRule(undone->place, undone->subject, *undone->rule->other, *undone->rule->right,
                                   undone->assumptions(), nullptr)
                       : wrongAmount(undone->place, undone->subject, undone->part, undone->to, undone->from));
        cause.key = cause.fault->key();
    } else {
        cause.title = (cause.explained ? "no longer so: " : "perhaps no longer so: ") + group.cause;
        cause.key = "undone/" + cause.key;
    }
    return cause;
}

} // namespace cascade
