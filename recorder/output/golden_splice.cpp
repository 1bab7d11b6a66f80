#include "recorder/output/golden_splice.h"

#include "model/features/runs/run_side.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/json_values.h"
#include "recorder/json/object_text.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string eventListText(const Track& golden, const std::string& newLine) {
    std::string text;
    if (newLine.empty() || golden.events.empty()) {
        JsonWriter json(text);
        writeEvents(json, golden);
        return text;
    }
    for (const RecordedEvent& event : golden.events) {
        const std::string alone = eventListText({.hasEvents = true, .events = {event}}, "");
        text +=
            fmt::format("{}{}{}{}", text.empty() ? '[' : ',', newLine, newLine.ends_with('\t') ? "\t" : "  ",
                        std::string_view(alone).substr(1, alone.size() - 2));
    }
    return text + newLine + "]";
}

} // namespace

std::string withGolden(std::string_view record, const Track& golden) {
    const ObjectText whole(record);
    const auto old = whole.find("golden");
    std::string track(old && whole.valueOf(*old) != "null" ? whole.valueOf(*old) : "{}");
    const auto set = [&](std::string_view name, bool wanted, const std::string& value) {
        if (const ObjectText text(track); wanted || text.find(name)) {
            track = text.with(name, value);
        }
    };
    const std::string ownLine = ObjectText(track).newLine();
    set("events", golden.hasEvents,
        golden.hasEvents ? eventListText(golden, ownLine.empty() ? whole.newLine() : ownLine) : "null");
    const auto score = runScore(golden);
    set("score", golden.score.has_value(), score ? std::to_string(*score) : "null");
    for (const std::string_view stoppedEarly : {"unfinished", "skipped"}) {
        track = ObjectText(track).without(stoppedEarly);
    }
    return whole.with("golden", track);
}

} // namespace cascade
