#include "recorder/output/golden_splice.h"

#include "model/runs/run_side.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/json_values.h"

#include <fmt/format.h>

namespace cascade {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";

/// Where one member of an object lies in its text.
struct MemberSpan {
    size_t key = 0;
    size_t value = 0;
    size_t end = 0;
};

/// The parser checks and unescapes, but does not say where things are.
std::vector<MemberSpan> memberSpans(std::string_view object) {
    std::vector<MemberSpan> members;
    MemberSpan member;
    int depth = 0;
    for (size_t at = 0; at < object.size(); ++at) {
        const char c = object[at];
        if (c == '"') {
            member.key = depth == 1 && member.value == 0 ? at : member.key;
            for (++at; object[at] != '"'; ++at) {
                at += object[at] == '\\' ? 1 : 0;
            }
        } else if (depth == 1 && c == ':') {
            member.value = object.find_first_not_of(jsonSpace, at + 1);
        } else if (depth == 1 && member.value != 0 && (c == ',' || c == '}')) {
            member.end = object.find_last_not_of(jsonSpace, at - 1) + 1;
            members.push_back(std::exchange(member, {}));
        }
        depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
    }
    return members;
}

/// The text of a JSON object, to change one member of.
class ObjectText {
public:
    explicit ObjectText(std::string_view text) : text_(text), members_(memberSpans(text)) {}

    /// One that is null counts only if there is no other.
    std::optional<MemberSpan> find(std::string_view name) const {
        static thread_local simdjson::dom::parser parser;
        std::optional<MemberSpan> found;
        for (const MemberSpan& member : members_) {
            const std::string_view key =
                text_.substr(member.key, text_.rfind('"', member.value - 1) + 1 - member.key);
            if (json::asString(json::parse(parser, key)) == name && (!found || valueOf(*found) == "null")) {
                found = member;
            }
        }
        return found;
    }

    std::string_view valueOf(MemberSpan member) const {
        return text_.substr(member.value, member.end - member.value);
    }

    /// The line end and indent that start a line among its members; empty if it is all on one line.
    std::string newLine() const {
        for (auto member = members_.rbegin(); member != members_.rend(); ++member) {
            const std::string_view gap = gapBefore(*member);
            if (const size_t feed = gap.rfind('\n'); feed != std::string_view::npos) {
                return std::string(gap.substr(feed > 0 && gap[feed - 1] == '\r' ? feed - 1 : feed));
            }
        }
        return {};
    }

    std::string with(std::string_view name, std::string_view value) const {
        std::string edited(text_);
        if (const auto member = find(name)) {
            return edited.replace(member->value, member->end - member->value, value);
        }
        const std::string line = newLine();
        const std::string added = fmt::format("{}\"{}\":{}{}", line, name, line.empty() ? "" : " ", value);
        return members_.empty() ? edited.insert(1, added) : edited.insert(members_.back().end, "," + added);
    }

    std::string without(std::string_view name) const {
        const auto member = find(name);
        if (!member) {
            return std::string(text_);
        }
        const auto at = std::ranges::find(members_, member->key, &MemberSpan::key);
        const size_t start = at != members_.begin() ? std::prev(at)->end : at->key;
        const size_t end = at == members_.begin() && members_.size() > 1 ? std::next(at)->key : at->end;
        return std::string(text_).erase(start, end - start);
    }

private:
    std::string_view gapBefore(MemberSpan member) const {
        const size_t start = text_.find_last_not_of(jsonSpace, member.key - 1) + 1;
        return text_.substr(start, member.key - start);
    }

    std::string_view text_;
    std::vector<MemberSpan> members_;
};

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
