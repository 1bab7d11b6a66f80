#include "app/tasks/triage/group_facts.h"

#include "app/tasks/triage/group_story.h"
#include "model/scoring/dart_math.h"
#include "model/scoring/lists.h"
#include "recorder/json/json_writer.h"

#include <algorithm>

namespace cascade {

GroupFacts factsAbout(const TriageGroup& group, const BugNote& note) {
    std::string noteLine = note.text;
    std::replace(noteLine.begin(), noteLine.end(), '\n', ' ');
    GroupFacts facts{
        {"Regressed", returnText(group, note)},
        {"Status", note.status == BugStatus::New ? "" : note.statusText()},
        {"Note", noteLine},
        {"Seen", group.seen},
        {"Rule", group.ruleBefore.empty() ? "" : group.ruleBefore + " → " + group.ruleAfter},
        {"Evidence", group.remark},
        {"Today's code", todayText(group)},
        {"Points", group.culprit == Culprit::Engine ? "" : group.pointsText()},
        {"Builds", group.builds.text()},
        {"Platforms", group.platforms.text()},
        {"Not ruled out", rivalsText(group)},
        {"Example", group.example ? group.example->hand.displayName() : ""},
    };
    std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
    return facts;
}

std::string groupJson(const TriageGroup& group, const TriageRun& run, const BugNote& note) {
    const TriageResult& result = run.result;
    std::string out;
    JsonWriter json(out);
    const auto list = [&](std::string_view key, const std::vector<std::string>& texts) {
        json.key(key).beginArray();
        for (const std::string& text : texts) {
            json.value(text);
        }
        json.endArray();
    };
    const auto spread = [&](std::string_view key, const Spread& own) {
        json.key(key).beginObject();
        for (const auto& [name, hands] : own.hands) {
            json.member(name, hands);
        }
        json.endObject();
    };
    json.beginObject()
        .member("key", group.key)
        .member("cause", group.cause)
        .member("subject", group.subject ? std::optional(group.subject->id.text()) : std::nullopt)
        .member("track", nameOf(group.culprit))
        .member("explained", group.standing == Standing::Explained)
        .member("standing", nameOf(group.standing))
        .member("count", group.cases.size())
        .member("pointsLost", clampToInt(group.pointsLost))
        .member("pointsGained", clampToInt(group.pointsGained))
        .member("example",
                group.example ? group.example->hand.displayName() : result.cases[group.cases[0]].id)
        .member("seen", group.seen)
        .member("inResolver", group.inResolver)
        .member("remark", group.remark)
        .member("ruleBefore", group.ruleBefore)
        .member("ruleAfter", group.ruleAfter)
        .member("regressed", hasRegressed(note, group))
        .member("status", bugStatusNames[static_cast<size_t>(note.status)]);
    list("returnedIn", returnedIn(note, group));
    std::vector<std::string> files;
    for (std::set<Name> seen; const uint32_t index : group.cases) {
        if (const Name file = result.cases[index].origin.file; seen.insert(file).second) {
            files.emplace_back(file.text());
        }
    }
    list("reports", files);
    list("alternatives", group.alternatives);
    list("merged", mapped(run.mergedInto(group), &TriageGroup::key));
    spread("builds", group.builds);
    spread("platforms", group.platforms);
    json.key("ids").beginArray();
    for (const uint32_t index : group.cases) {
        json.value(result.cases[index].id);
    }
    json.endArray().endObject();
    return out;
}

} // namespace cascade
